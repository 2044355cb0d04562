/* Shows sprites as sixel images: the cells in which something changed are painted again. */
#ifndef BOOM_TERM_SIXEL_OUTPUT_H
#define BOOM_TERM_SIXEL_OUTPUT_H

#include "gfx/indexed_palette.h"
#include "gfx/sprite_list.h"

/* A zeroed one has shown nothing. */
struct sixel_output {
    struct placements shown;
    struct indexed_palette palette; /* a colour keeps its number, so that patches compress well */
};

/*
 * Adds to `out` what makes the image cells of `frame` show `visible`. `stale` has a byte for each
 * cell, set if text output may have wiped it; this clears them all.
 */
void sixel_output_show(struct sixel_output *sixel, const struct grid *frame,
                       const struct placements *visible, const struct display_mode *display,
                       uint8_t *stale, struct buffer *out);

void sixel_output_free(struct sixel_output *sixel);

#endif
