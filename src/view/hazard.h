/* Draws what kills, and the warnings of it: bombs, fire and falling walls. */
#ifndef BOOM_VIEW_HAZARD_H
#define BOOM_VIEW_HAZARD_H

#include "view/board.h"

enum {
    WALL_WARNING_TICKS = 3 * TICKS_PER_SECOND / 2,
    BOMB_HOT_TICKS = 16, /* a bomb with fewer left looks about to go off */
};

struct bomb_look {
    int ticks_left;
    bool remote, spike, rubber;
    bool flying;    /* it is drawn in front of everyone */
    bool underfoot; /* a character stands on it, and it is drawn in front of them */
};

void hazard_draw_bomb(struct board *board, struct point spot, struct bomb_look bomb);

/* Where a flying bomb will land. */
void hazard_draw_bomb_shadow(struct board *board, struct point at);

/* The mark on floor that a bomb will burn; `soon` if that bomb is hot. */
void hazard_draw_blast_mark(struct board *board, struct point at, bool soon);

/* Fire, from 0 to FIRE_TICKS - 1 ticks old. `joins` has bit `dir` set if it goes on that way. */
void hazard_draw_fire(struct board *board, struct point at, unsigned joins, int age);

/* The shadow of a wall that falls in `ticks_left`, which is at most WALL_WARNING_TICKS. */
void hazard_draw_wall_warning(struct board *board, struct point at, int ticks_left);

#endif
