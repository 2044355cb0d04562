/*
 * Writes the cells that differ from the last frame, through curses and its colour pairs.
 *
 * curses waits until all that it writes has been taken, so on a slow link it would hold up keys and
 * signals. It is given a pipe instead, and the caller sends the bytes as the terminal has room.
 */
#ifndef BOOM_TERM_CURSES_OUTPUT_H
#define BOOM_TERM_CURSES_OUTPUT_H

#include "base/error.h"
#include "gfx/display_mode.h"

struct curses_output;

/*
 * A process may have one at a time. A `dec` terminal is sent only what a VT100 knows, for as long
 * as it shows no colour. It sets LC_CTYPE to a UTF-8 locale if there is any, and opens no file
 * later.
 */
struct curses_output *curses_output_open(bool dec, struct error *error);
void curses_output_close(struct curses_output *output);

/* False if this system has no UTF-8 locale, so that curses can write only ASCII. */
bool curses_output_has_unicode(const struct curses_output *output);

/*
 * Adds to `out` what makes the terminal show the cells of `frame`, a whole grid; nothing if it
 * shows them already. The terminal must not wrap lines. If `written` is not NULL it has a byte for
 * each cell, which is set for every cell that may have been written.
 */
void curses_output_paint(struct curses_output *output, const struct grid *frame,
                         const struct display_mode *display, uint8_t *written, struct buffer *out);

/* Whether the next such frame would clear the terminal and be written whole. */
bool curses_output_will_clear(const struct curses_output *output, const struct grid *frame,
                              const struct display_mode *display);

/* Makes the next frame a whole one, for when something else may have written to the terminal. */
void curses_output_invalidate(struct curses_output *output);

#endif
