/* Shortest paths over the arena's tiles, by breadth-first search. */
#ifndef BOOM_GAME_ARENA_DISTANCE_MAP_H
#define BOOM_GAME_ARENA_DISTANCE_MAP_H

#include "game/arena/world.h"

enum { DISTANCE_NONE = MAP_MAX_TILES };

struct distance_map {
    uint16_t steps[MAP_MAX_HEIGHT][MAP_MAX_WIDTH];
};

/*
 * Counts the steps from every tile to the nearest of `count` sources, going round walls and any
 * tile with a flag of `barriers`. What a source itself holds does not matter.
 */
void distance_map_fill(struct distance_map *distances, const struct world *world,
                       const struct point *sources, int count, int barriers);

/* DISTANCE_NONE if there is no way. `tile` must be in the arena. */
static inline int distance_map_at(const struct distance_map *distances, struct point tile)
{
    return distances->steps[tile.y][tile.x];
}

#endif
