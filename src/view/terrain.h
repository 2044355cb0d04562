/* Draws floors and what stands on them, in a map's theme. */
#ifndef BOOM_VIEW_TERRAIN_H
#define BOOM_VIEW_TERRAIN_H

#include "game/arena/map.h"
#include "view/board.h"

/* A theme's sprites, found once for a board. */
struct terrain_art {
    enum theme theme;
    const struct sprite *floor, *wall, *rim, *crate, *burst, *shade;
};

/* The player's palette may replace some or all of a theme with plain greys. */
struct terrain_art terrain_art_find(const struct board *board, enum theme theme);

/* A tile's floor, what stands on it and its power-up; not its bomb or fire. */
void terrain_draw_tile(struct board *board, const struct terrain_art *art, struct point at,
                       struct tile tile);

/* All of a board's tiles, and the shadows that blocks cast. Call it before drawing anything else.
 */
void terrain_draw(struct board *board, const struct terrain_art *art,
                  const struct tile tiles[][MAP_MAX_WIDTH]);

/* A faint crate: one that a map leaves to chance. */
void terrain_draw_chance(struct board *board, struct point at);

/* The one colour that stands for a tile where there is room for no more. */
uint8_t terrain_colour(const struct display_mode *display, enum theme theme, struct tile tile);

#endif
