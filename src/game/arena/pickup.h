/* Picking up power-ups, spreading curses, and dropping power-ups on death. */
#ifndef BOOM_GAME_ARENA_PICKUP_H
#define BOOM_GAME_ARENA_PICKUP_H

#include "game/arena/world.h"

/* Gives everyone what lies on their tile. */
void pickups_collect(struct world *world, struct events *events);

/* Passes curses on to those who touch the cursed, with the time that is left of them. */
void pickups_spread_curses(struct world *world, struct events *events);

/* Scatters what the set of players `fallen` carried over the free floor, if the rules say so. */
void pickups_scatter(struct world *world, unsigned fallen);

#endif
