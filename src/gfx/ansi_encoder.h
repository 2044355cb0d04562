/* A grid as ANSI escape sequences, for recordings and for output that is not a screen. */
#ifndef BOOM_GFX_ANSI_ENCODER_H
#define BOOM_GFX_ANSI_ENCODER_H

#include "base/buffer.h"
#include "gfx/display_mode.h"

/*
 * Adds to `out` the bytes that turn a terminal showing `shown` into one showing `next`, and makes
 * `shown` a copy of `next`. Both are whole grids; `next` has been through display_convert_grid() at
 * `depth`. If their sizes differ, as when `shown` is still zeroed, all is painted. No change adds
 * nothing.
 */
void ansi_update(struct buffer *out, struct grid *shown, const struct grid *next, enum depth depth);

#endif
