/* Shows sprites through kitty's graphics protocol: each bitmap is sent once, and then placed. */
#ifndef BOOM_TERM_KITTY_OUTPUT_H
#define BOOM_TERM_KITTY_OUTPUT_H

#include "gfx/placement.h"

/* A zeroed one stands for a terminal with none of our images. */
struct kitty_output {
    struct buffer bitmaps; /* those sent; an image's id is its place here, from 1 */
    struct placements shown;
    struct buffer ids; /* of each placement in `shown` */
    unsigned last_placement_id;
};

/* Adds to `out` what makes the terminal show `visible`, where a cell is `cell` pixels. */
void kitty_output_show(struct kitty_output *kitty, const struct placements *visible,
                       struct size cell, struct buffer *out);

/* Adds what deletes every image, if any was sent, and zeroes `kitty`. */
void kitty_output_clear(struct kitty_output *kitty, struct buffer *out);

static inline bool kitty_output_is_used(const struct kitty_output *kitty)
{
    return kitty->bitmaps.length > 0;
}

#endif
