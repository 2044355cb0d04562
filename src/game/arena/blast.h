/* Bombs going off: chains, crosses, and what the fire breaks. */
#ifndef BOOM_GAME_ARENA_BLAST_H
#define BOOM_GAME_ARENA_BLAST_H

#include "game/arena/world.h"

/* Puts out the fire that has burnt its time. */
void blasts_expire(struct world *world);

/* Sets off the bombs that are due or in fire, and all that they reach. */
void blasts_ignite(struct world *world, struct events *events);

/* Whose fire it is on a tile: the oldest bomb's, then the first in reading order. NULL for none. */
const struct blast *blast_responsible(const struct world *world, struct point at);

#endif
