/* Hides what a seat may not know. Snapshots and bots both get their world from here. */
#ifndef BOOM_GAME_ARENA_VISIBILITY_H
#define BOOM_GAME_ARENA_VISIBILITY_H

#include "game/arena/world.h"

/*
 * Copies `world` as the set of players `seats` sees it between them: no random state, no hidden
 * power-ups or shut exit unless one has Radar, and any opponent in a bush PLAYER_UNSEEN. The empty
 * set gives what every seat sees, which is what a watcher gets. The copy can be stepped. Events
 * hold no secrets.
 */
void world_visible(struct world *out, const struct world *world, unsigned seats);

#endif
