/* Draws a quest: the exit, the monsters, the boss and the floor that it has marked. */
#ifndef BOOM_VIEW_MONSTER_H
#define BOOM_VIEW_MONSTER_H

#include "game/arena/world.h"
#include "view/board.h"

/* Parts of arena_draw(): one over the tiles, one under the bombs, and one over the fire. */
void monster_draw_exit(struct board *board, const struct world *world);
void monster_draw_marks(struct board *board, const struct world *world);
void monster_draw_all(struct board *board, const struct world *world, int tick_parts);

/* One that stands at a spot of any board. */
void monster_draw_kind(struct board *board, struct point spot, enum monster_id kind);

/* On their own, as in view/icon.h. A boss takes BOSS_TILES tiles each way. */
void monster_icon(struct grid *grid, int x, int y, const struct display_mode *display, int columns,
                  enum monster_id kind);
void monster_boss_icon(struct grid *grid, int x, int y, const struct display_mode *display,
                       int columns, enum boss_id kind);

uint8_t monster_colour(const struct display_mode *display, enum monster_id kind);

#endif
