/*
 * The sprites of a frame, for a terminal that shows images. A frame is a grid of cells and this
 * list: a sprite shows in the cells that its picture marked, unless text has since replaced them.
 */
#ifndef BOOM_GFX_SPRITE_LIST_H
#define BOOM_GFX_SPRITE_LIST_H

#include "gfx/block_canvas.h"

enum { SMALL_CANVASES = 16 };

/* A zeroed one is empty. Give it to a whole grid, as its `sprites`. */
struct sprite_list {
    struct placements placements; /* in the window's pixels */
    int picture_count;
    struct scenery scenery; /* of the last picture that had any */
    /*
     * Without images: the last large picture, and the last frame's first small ones in their order,
     * so that the next frame need only draw what changed.
     */
    struct block_canvas large_canvas, small_canvases[SMALL_CANVASES];
    int small_count; /* in this frame */
};

/* Begins a frame. */
void sprite_list_clear(struct sprite_list *list);
void sprite_list_free(struct sprite_list *list);

/* Replaces `visible` with what shows of a finished frame's sprites, dimmed where its cells are. */
void sprite_list_visible(const struct grid *frame, struct size cell, struct placements *visible);

/* Fills `rgb` with the pixels of some cells: their backgrounds, and `visible` over them. */
void sprite_list_paint(const struct grid *frame, const struct placements *visible,
                       const struct display_mode *display, struct rect cells, uint32_t *rgb);

#endif
