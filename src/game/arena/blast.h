/* Explosions: their crosses of fire, chain reactions, and what the fire breaks. */
#ifndef BOOM_GAME_ARENA_BLAST_H
#define BOOM_GAME_ARENA_BLAST_H

#include "game/arena/event.h"

struct world;

/* A cross of fire: a bomb that has gone off, or a boss's strike. */
struct blast {
    struct point at;
    uint16_t born; /* the tick in which its bomb was dropped */
    uint16_t lit;  /* it burns from this tick for FIRE_TICKS */
    uint8_t owner;
    uint8_t starter;          /* the owner of the bomb that began the chain */
    uint8_t reach[DIR_COUNT]; /* tiles that each arm covers; reach[DIR_NONE] is 0 */
};

/* Whether `blast` covers the tile `at`. */
bool blast_covers(const struct blast *blast, struct point at);

/* Puts out the fire that has burnt its time. */
void blasts_expire(struct world *world);

/* Sets off the bombs that are due or in fire, and all that they reach. */
void blasts_ignite(struct world *world, struct events *events);

/* Whose fire it is on a tile: the oldest bomb's, then the first in reading order. NULL for none. */
const struct blast *blast_responsible(const struct world *world, struct point at);

#endif
