/* What a kind of terminal can do, from ncurses' terminfo database. */
#ifndef BOOM_TERM_CAPABILITIES_H
#define BOOM_TERM_CAPABILITIES_H

#include <stdbool.h>

#include "base/error.h"

enum { CAPABILITY_STRING_SIZE = 64 };

struct capabilities {
    int colours;     /* 0 if it has none */
    bool dec;        /* a DEC terminal: it may know no more sequences than a VT100 */
    bool old;        /* a Linux console or a DEC terminal: it may lack half blocks */
    bool nested;     /* GNU screen, or tmux under its name */
    bool own_screen; /* `enter` switches to the alternate screen */
    char enter[CAPABILITY_STRING_SIZE]; /* switches screens and hides the cursor */
    char leave[CAPABILITY_STRING_SIZE];
};

/*
 * `name` may be NULL, or untrusted. One that the database lacks gets a similar terminal's
 * capabilities. Fails only for a terminal that cannot move its cursor in the standard way.
 */
bool capabilities_load(struct capabilities *capabilities, const char *name, struct error *error);

/* Whether a locale's text is UTF-8. NULL asks about the environment's. */
bool locale_is_utf8(const char *name);

#endif
