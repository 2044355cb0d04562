/* Turns frames into the bytes for a terminal: cells through curses, and sprites as images. */
#ifndef BOOM_TERM_FRAME_OUTPUT_H
#define BOOM_TERM_FRAME_OUTPUT_H

#include "term/curses_output.h"
#include "term/kitty_output.h"
#include "term/sixel_output.h"

/* Set `curses`, which it then owns, and zero the rest. */
struct frame_output {
    struct curses_output *curses;
    struct kitty_output kitty;
    struct sixel_output sixel;
    struct placements visible;
};

/* Adds to `out` what makes the terminal show `frame`, a whole grid; nothing if it does already. */
void frame_output_show(struct frame_output *output, const struct grid *frame,
                       const struct display_mode *display, struct buffer *out);

/* The kind of images that the terminal holds. */
enum images frame_output_images(const struct frame_output *output);

/* Adds to `out` what removes the images that text cannot replace. The next frame will be whole. */
void frame_output_reset(struct frame_output *output, struct buffer *out);

void frame_output_free(struct frame_output *output);

#endif
