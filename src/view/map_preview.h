/* Draws a map as its file has it, or a round before it is played. */
#ifndef BOOM_VIEW_MAP_PREVIEW_H
#define BOOM_VIEW_MAP_PREVIEW_H

#include "view/arena.h"

/*
 * Draws every tile, for an editor: starts as numbered characters, hidden power-ups as Radar shows
 * them, and crates by chance as faint crates.
 */
void map_draw(struct board *board, const struct map *map);

/* Outlines a tile of that picture; in text, colours it. */
void map_outline_tile(struct board *board, struct point tile, uint8_t colour);

/* What a map's character stands for, as in view/icon.h: a wall, a crate, a belt, a start, ... */
void map_symbol_icon(struct grid *grid, int x, int y, const struct display_mode *display,
                     int columns, enum theme theme, char symbol);

/*
 * A round on the map as it might begin, in the middle of `area` and as large as fits, down to half
 * a cell a tile (21 x 8 cells).
 */
void map_preview(struct grid *grid, struct rect area, const struct map *map,
                 const struct display_mode *display);

/* The same for one round, just as it begins. */
void map_preview_round(struct grid *grid, struct rect area, const struct plan *plan,
                       const struct display_mode *display);

#endif
