/* Players' movement: steering, corners, ice, belts, portals and springs. */
#ifndef BOOM_GAME_ARENA_MOVEMENT_H
#define BOOM_GAME_ARENA_MOVEMENT_H

#include "game/arena/kick_push.h"
#include "game/arena/world.h"

/* A walker at rest in the middle of a tile. */
struct walker walker_at(struct point tile);

/*
 * Gives each player the steering in their command, and moves them for one tick. No move depends on
 * another player, and nothing else changes: `pushes` gets the bombs and boxes that they push.
 */
void players_move(struct world *world, const struct command *commands, struct pushes *pushes,
                  struct events *events);

#endif
