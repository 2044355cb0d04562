/* Pixels that become block characters: quadrants, sextants or octants, with two colours a cell. */
#ifndef BOOM_GFX_BLOCK_CANVAS_H
#define BOOM_GFX_BLOCK_CANVAS_H

#include "gfx/grid.h"
#include "gfx/pixel_layer.h"

/* What is drawn at this depth or above keeps its colour where a cell has too many. */
enum { DEPTH_OF_FOREGROUND = 1 << 14 };

/* A zeroed one is empty. */
struct block_canvas {
    struct display_mode display;
    struct pixel_layer scenery, whole;
    unsigned scenery_serial;
    uint8_t *stale;         /* for each cell, whether it has changed since it was converted */
    struct cell *converted; /* of cells with no see-through pixel; else with a code of 0 */
};

void block_canvas_free(struct block_canvas *canvas);

/*
 * Makes the canvas show `scenery` and then `list`, whose items lie within it. If its size and
 * colours are as they were, only what changed is drawn again. Fails if memory runs out.
 */
bool block_canvas_update(struct block_canvas *canvas, const struct display_mode *display,
                         struct size cells, int cell_height, const struct scenery *scenery,
                         const struct placements *list);

/* The greatest depth in a cell. */
int block_canvas_depth(const struct block_canvas *canvas, int column, int row);

/* Writes every cell with a pixel in it to the same place in `grid`, unless text is there. */
void block_canvas_show(struct block_canvas *canvas, struct grid *grid);

/* The character whose pixels are the bits of `pattern`, in reading order from bit 0. */
uint32_t block_character(unsigned pattern, int cell_height);

#endif
