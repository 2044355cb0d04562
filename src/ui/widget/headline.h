/* Fits a few words in big letters to the room that there is, and draws them. */
#ifndef BOOM_UI_WIDGET_HEADLINE_H
#define BOOM_UI_WIDGET_HEADLINE_H

#include "gfx/big_font.h"
#include "gfx/display_mode.h"

enum { HEADLINE_SIZE = 128 };

/* A headline in one font, on one line or broken at its first space. */
struct headline {
    int font; /* enum font, or FONT_COUNT for plain text */
    char lines[2][HEADLINE_SIZE];
    struct size size;
};

/* Takes the largest font that fits in `room`, or else plain text. */
struct headline headline_fit(const struct display_mode *display, const char *words,
                             struct size room, bool may_break);

/* Draws it in the middle of `area`. */
void headline_draw(const struct headline *headline, struct shades shades, struct grid *grid,
                   struct rect area);

#endif
