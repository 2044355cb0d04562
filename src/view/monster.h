/* Draws a quest: the exit, the monsters, the boss and the floor that it has marked. */
#ifndef BOOM_VIEW_MONSTER_H
#define BOOM_VIEW_MONSTER_H

#include "view/board.h"

/* Layers of arena_draw(): one over the tiles, one under the bombs, and one over the fire. */
void monster_draw_exit(struct board *board, const struct world *world);
void monster_draw_marks(struct board *board, const struct world *world);
void monster_draw_all(struct board *board, const struct world *world);

/* On their own, as in view/icon.h. A boss takes BOSS_TILES tiles each way. */
void monster_icon(struct grid *grid, int x, int y, const struct display_mode *display, int scale,
                  enum monster_id kind);
void monster_boss_icon(struct grid *grid, int x, int y, const struct display_mode *display,
                       int scale, enum boss_id kind);

/* The letter of the art that gives a kind its colour. */
char monster_ink(enum monster_id kind);

#endif
