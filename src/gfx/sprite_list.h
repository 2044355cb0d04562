/*
 * The sprites of a frame, for a terminal that shows images. A frame is a grid of cells and this
 * list: a sprite shows in the cells that its picture marked, unless text has since replaced them.
 */
#ifndef BOOM_GFX_SPRITE_LIST_H
#define BOOM_GFX_SPRITE_LIST_H

#include "gfx/block_canvas.h"

/* A zeroed one is empty. Give it to a whole grid, as its `sprites`. */
struct sprite_list {
    struct placements placements; /* in the window's pixels */
    int picture_count;
    struct scenery scenery; /* of the last picture that had any */
    /* Without images: the last large picture, so that the next need only draw what changed. */
    struct block_canvas cache;
};

void sprite_list_free(struct sprite_list *list);

/* Replaces `visible` with what shows of a finished frame's sprites, dimmed where its cells are. */
void sprite_list_visible(const struct grid *frame, struct size cell, struct placements *visible);

/* Fills `rgb` with the pixels of some cells: their backgrounds, and `visible` over them. */
void sprite_list_paint(const struct grid *frame, const struct placements *visible,
                       const struct display_mode *display, struct rect cells, uint32_t *rgb);

#endif
