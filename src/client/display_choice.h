/* Chooses the display mode from the terminal, the command line, the settings and the link speed. */
#ifndef BOOM_CLIENT_DISPLAY_CHOICE_H
#define BOOM_CLIENT_DISPLAY_CHOICE_H

#include "client/client.h"
#include "term/terminal.h"

struct display_choice {
    bool remote;
    bool no_unicode; /* for the owner to set, if nothing but ASCII can be written */
    /* What "auto" comes to before the terminal has answered anything. */
    enum depth depth;
    bool ascii;
    /* Command-line overrides, which hold until the player changes that setting. */
    struct graphics_option graphics;
    bool force_no_colour;
    bool seen;
    int first_colours, first_glyphs;
};

/* For a terminal of this machine it reads the locale, NO_COLOR and COLORTERM. */
void display_choice_begin(struct display_choice *choice, const struct capabilities *capabilities,
                          const struct client_options *options);

struct display_mode display_choice_resolve(struct display_choice *choice,
                                           const struct settings *settings,
                                           const struct terminal *terminal);

#endif
