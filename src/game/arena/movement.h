/* Players' movement: steering, corners, ice, belts, portals and springs. */
#ifndef BOOM_GAME_ARENA_MOVEMENT_H
#define BOOM_GAME_ARENA_MOVEMENT_H

#include "game/arena/kick_push.h"
#include "game/arena/world.h"

/* A walker at rest in the middle of a tile. */
struct walker walker_at(struct point tile);

/*
 * Gives a player the steering in `command`, and moves them for one tick. Reads nothing of other
 * players, and changes nothing else: a bomb or a box that they push is added to `pushes`.
 */
void walk_player(struct world *world, int index, struct command command, struct pushes *pushes,
                 struct events *events);

#endif
