/*
 * Shortens what curses writes, to the same effect. Most of a frame is changes of colour, and curses
 * sets both whenever the pair changes. This sends only what the next character needs: a space has
 * no foreground, and a half block can be drawn the other way up.
 */
#ifndef BOOM_TERM_SGR_OPTIMISE_H
#define BOOM_TERM_SGR_OPTIMISE_H

#include <stddef.h>

#include "base/buffer.h"

struct pen {
    int fg, bg;     /* 1 plus the colour, or 0 for the terminal's own */
    unsigned attrs; /* SGR's attribute n is bit n */
};

/* A zeroed one stands for a terminal that has just been sent `CSI m`. */
struct sgr_optimiser {
    struct pen wanted; /* by curses */
    struct pen held;   /* by the terminal */
};

/* Adds the short form of `text`, which holds whole sequences and characters, to `out`. */
void sgr_optimise(struct sgr_optimiser *optimiser, const char *text, struct buffer *out);

#endif
