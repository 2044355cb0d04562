/* Bombs and characters in the air: thrown, punched, sprung or hopping. */
#ifndef BOOM_GAME_ARENA_FLIGHT_H
#define BOOM_GAME_ARENA_FLIGHT_H

#include "game/arena/world.h"

/* Sends a bomb that is on the floor `tiles` tiles through the air. */
void flight_launch_bomb(struct world *world, struct bomb *bomb, enum direction dir, int tiles);

/* Moves the flying bombs for one tick. Each that comes down lands, or bounces a tile further. */
void flight_step_bombs(struct world *world, struct events *events);

/* Where a flying bomb will come to rest if nothing else moves. False if no tile is free. */
bool flight_bomb_landing(const struct world *world, const struct bomb *bomb, struct point *landing);

/* How many tiles the spring at `spring` throws a character in `dir`: 0 if no tile is open. */
int flight_spring_tiles(const struct world *world, struct point spring, enum direction dir);

/* Puts a player in the air, to come down `tiles` tiles ahead on a tile that must be open. */
void flight_launch_player(struct world *world, int index, int tiles, struct events *events);

/* The tile that is `tiles` tiles from `from`, going round the edge of the map. */
struct point flight_target(const struct world *world, struct point from, enum direction dir,
                           int tiles);

#endif
