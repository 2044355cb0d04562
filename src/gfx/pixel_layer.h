/*
 * The pixels of a list of sprites, in xterm's colours, kept from frame to frame. Only the cells in
 * which the list has changed are drawn again.
 */
#ifndef BOOM_GFX_PIXEL_LAYER_H
#define BOOM_GFX_PIXEL_LAYER_H

#include "gfx/placement.h"

enum { CELL_WIDTH = 2 }; /* in pixels */

/* A zeroed one is empty. */
struct pixel_layer {
    struct size cells;
    int cell_height; /* in pixels: 2, 3 or 4 */
    enum depth depth;
    struct placements drawn;
    uint8_t *colours; /* row by row; INK_NONE is see-through */
    uint16_t *depths;
};

/* Makes a layer that is all see-through. If memory runs out it fails, but must still be freed. */
bool pixel_layer_make(struct pixel_layer *layer, struct size cells, int cell_height,
                      enum depth depth);
void pixel_layer_free(struct pixel_layer *layer);

/*
 * Makes the layer show `list`, whose items lie within it, over the pixels of `under` (or NULL).
 * `stale` has a byte for each cell, row by row. Set it where `under` has changed; it is then also
 * set wherever the list has. Fails if memory runs out.
 */
bool pixel_layer_update(struct pixel_layer *layer, const struct pixel_layer *under,
                        const struct placements *list, uint8_t *stale);

/* Where the pixel numbered `pixel` of a cell, in reading order, is in the layer's arrays. */
static inline int pixel_layer_index(const struct pixel_layer *layer, int column, int row, int pixel)
{
    return ((row * layer->cell_height + pixel / CELL_WIDTH) * layer->cells.width + column) *
               CELL_WIDTH +
           pixel % CELL_WIDTH;
}

#endif
