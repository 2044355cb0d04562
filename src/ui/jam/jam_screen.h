/* Shows a game of Bomberjam: a replay, or one that is still being played. */
#ifndef BOOM_UI_JAM_SCREEN_H
#define BOOM_UI_JAM_SCREEN_H

#include "jam/record.h"
#include "ui/screen_stack.h"

/* The screen's argument. */
struct jam_show {
    const struct jam_record *record; /* borrowed for as long as the screen is open */

    /* NULL for a replay. Brings the record up to date, and returns whether more is to come. */
    bool (*refresh)(void *context);
    void *context;
};

/* It needs no hub or catalog, and asks for no more frames once it has reached the end. */
extern const struct screen_class jam_screen;

#endif
