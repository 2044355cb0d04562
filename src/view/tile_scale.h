/*
 * How large tiles are drawn. A scale is the columns that a tile takes: 3, 4, 6, 8 or 12, each of
 * them also a tile's side in pixels, or SCALE_TEXT for two characters on one row.
 */
#ifndef BOOM_VIEW_TILE_SCALE_H
#define BOOM_VIEW_TILE_SCALE_H

#include "game/arena/geometry.h"
#include "gfx/display_mode.h"

enum { SCALE_NONE = 0, SCALE_TEXT = 2, SCALE_SMALLEST = 3, SCALE_LARGEST = 12 };

/*
 * The largest scale at which `width` x `height` tiles fit in `room` cells. That is SCALE_TEXT if
 * the look has no pixels or they do not fit, and SCALE_NONE if nothing does.
 */
int scale_fit(const struct display_mode *display, int width, int height, struct size room);

/* The cells that `width` x `height` tiles take. */
struct size scale_size(int scale, int width, int height);

/* The tile under a cell, counted from the arena's top left cell. */
struct point scale_tile_at(int scale, int column, int row);

#endif
