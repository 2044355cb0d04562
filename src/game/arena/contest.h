/*
 * The objectives that are won on points, Crown and Paint, in which the fallen return. A side's
 * score is the sum of its players'. The highest wins when the clock ends, and a tie is a draw.
 */
#ifndef BOOM_GAME_ARENA_CONTEST_H
#define BOOM_GAME_ARENA_CONTEST_H

#include "game/arena/blast.h"

struct plan;

enum {
    RESPAWN_TICKS = 3 * TICKS_PER_SECOND,
    CROWN_TICKS = 30 * TICKS_PER_SECOND, /* of wearing it, to win */
};

/* A contest's part of a world. It is all zero under any other objective. */
struct contest {
    uint16_t scores[MAX_PLAYERS]; /* ticks with the crown on, or tiles painted */
    struct point crown;           /* the tile where it lies, unless a player is `crowned` */
    uint8_t paint[MAP_MAX_HEIGHT][MAP_MAX_WIDTH]; /* read it with contest_painter() */
};

/* The score of a player's side. */
int contest_score(const struct world *world, int player);

/* The side with the highest score, as a set of players; none if sides are level at the top. */
unsigned contest_leaders(const struct world *world);

/* Who wears the crown, or NOBODY. */
int contest_wearer(const struct world *world);

/* Whether there is a crown, and it is lying on the floor. */
bool contest_crown_is_loose(const struct world *world);

/* The player whose colour a tile of the arena has, or NOBODY. */
int contest_painter(const struct world *world, struct point tile);

/* The contests' hooks in objective_kinds[]. */
void crown_place(struct world *world, const struct plan *plan);
void crown_drop(struct world *world, int player, struct events *events);
void crown_end_tick(struct world *world, unsigned fallen, struct events *events);
void paint_tile(struct world *world, const struct blast *blast, struct point tile);
void contest_end_tick(struct world *world, unsigned fallen, struct events *events);

#endif
