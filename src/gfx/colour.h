/*
 * A colour is a byte. From 16 up it is one of xterm's 256. The sixteen below, which every user
 * sets differently, stand for roles instead; the player's theme fills them in (see
 * gfx/display_mode.h).
 */
#ifndef BOOM_GFX_COLOUR_H
#define BOOM_GFX_COLOUR_H

#include <stdint.h>

enum ink {
    INK_NONE, /* see-through: whatever is there stays */

    INK_BACK,     /* the screen's background */
    INK_PANEL,    /* the background of bars and dialogs */
    INK_RAISED,   /* the background of a field or a key cap on a panel */
    INK_SELECTED, /* the background of what is chosen; reverse video where colours are few */

    INK_LINE, /* frames and rules */
    INK_DIM,  /* labels, hints and what is switched off */
    INK_TEXT,
    INK_BRIGHT,
    INK_ON_SELECTED, /* text on INK_SELECTED */
    INK_ACCENT,      /* headings */
    INK_KEY,         /* the name of a key; a value that can be changed */
    INK_GOOD,
    INK_WARN,
    INK_BAD,
    INK_GOLD, /* winners and scores */
    INK_COUNT,

    COLOUR_BLACK = 16,
    COLOUR_WHITE = 231,
};

/* The rest take xterm's colours, not roles. */

uint32_t colour_rgb(uint8_t colour);

/* How light a colour looks, from 0 to 255. */
int colour_lightness(uint8_t colour);

/* The same hue: paler, with two thirds of the light, and with half of it. */
uint8_t colour_lighter(uint8_t colour);
uint8_t colour_shade(uint8_t colour);
uint8_t colour_darker(uint8_t colour);

/* The dark grey that it becomes behind a dialog. */
uint8_t colour_dimmed(uint8_t colour);

/* Its stand-in among the sixteen ANSI colours: 0 to 7, plus 8 if bright. */
uint8_t colour_ansi(uint8_t colour);

/* A colour whose stand-in is `ansi`. */
uint8_t colour_of_ansi(int ansi);

/* A colour at each depth: xterm's, and the ANSI colours that stand in for it among 16 and 8. */
struct colour_ladder {
    uint8_t xterm, ansi16, ansi8;
};

/* These take 0xRRGGBB, and ignore the bits above. */

/* The xterm colour that looks most like `rgb`. */
uint8_t colour_nearest(uint32_t rgb);

/* How unlike two colours look. */
int rgb_distance(uint32_t a, uint32_t b);

/* `over` laid on `under`, with an opacity from 0 to 255. */
uint32_t rgb_blend(uint32_t under, uint32_t over, int opacity);

#endif
