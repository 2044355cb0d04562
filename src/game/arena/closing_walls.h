/* The walls that close in, ring by ring, so that every round ends. */
#ifndef BOOM_GAME_ARENA_CLOSING_WALLS_H
#define BOOM_GAME_ARENA_CLOSING_WALLS_H

#include "game/arena/world.h"

struct falling_wall {
    struct point at;
    int tick;
};

/* Lists up to `most` walls that fall next, soonest first. Returns how many: 0 if none close in. */
int closing_walls_forecast(const struct world *world, struct falling_wall *walls, int most);

/* Ticks left on the round's clock: 0 once the walls are closing. */
int closing_walls_ticks_left(const struct world *world);

/* For world_begin() and world_step(). */
void closing_walls_begin(struct world *world);
void closing_walls_step(struct world *world, struct events *events);

#endif
