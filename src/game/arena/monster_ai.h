/* How monsters choose their way. */
#ifndef BOOM_GAME_ARENA_MONSTER_AI_H
#define BOOM_GAME_ARENA_MONSTER_AI_H

#include "game/arena/distance_map.h"

enum {
    CHARGE_WARNING_TICKS = 14, /* between a charger's seeing someone and its rush */
    DAZED_TICKS = 30,          /* after the rush */
    SHY_TILES = 2,             /* how near a bomb must be to frighten */
};

/* The ways to the players, worked out once a tick for all hunters, and only if one asks. */
struct player_distances {
    bool filled;
    struct distance_map map;
};

bool monster_may_enter(const struct world *world, const struct monster *monster, struct point tile);

/* Where a monster at a tile's centre goes next. DIR_NONE to stay. */
enum direction monster_choose_direction(struct world *world, struct monster *monster,
                                        struct player_distances *distances);

#endif
