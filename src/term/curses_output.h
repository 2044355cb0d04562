/*
 * Turns frames into terminal output, through curses and its colour pairs.
 *
 * curses waits until all that it writes has been taken, so on a slow link it would hold up keys and
 * signals. It is given a pipe instead, and the caller sends the bytes as the terminal has room.
 */
#ifndef BOOM_TERM_CURSES_OUTPUT_H
#define BOOM_TERM_CURSES_OUTPUT_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "gfx/display_mode.h"

struct curses_output;

/*
 * A process may have one at a time. `erases` is as in struct capabilities. It sets LC_CTYPE to a
 * UTF-8 locale if there is any, and opens no file afterwards.
 */
struct curses_output *curses_output_open(bool erases, struct error *error);
void curses_output_close(struct curses_output *output);

/* Limits a display mode to what curses can write on this system. */
void curses_output_limit(const struct curses_output *output, struct display_mode *display);

/*
 * Adds to `out` what makes the terminal show `frame`, a whole grid, in `display`; nothing if it
 * shows that already. The terminal must not wrap lines.
 */
void curses_output_paint(struct curses_output *output, const struct grid *frame,
                         const struct display_mode *display, struct buffer *out);

/* Makes the next frame a whole one, for when something else may have written to the terminal. */
void curses_output_invalidate(struct curses_output *output);

#endif
