/* A world's tiles: the layer of the arena that seldom changes, and so is seldom drawn anew. */
#ifndef BOOM_VIEW_TILE_CACHE_H
#define BOOM_VIEW_TILE_CACHE_H

#include "view/board.h"

/* Covers a board that has just been begun. It remembers its last picture, so keep to one thread. */
void tile_cache_draw(struct board *board, const struct world *world);

#endif
