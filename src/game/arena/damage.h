/* What fire, bubbles and walls do to players. */
#ifndef BOOM_GAME_ARENA_DAMAGE_H
#define BOOM_GAME_ARENA_DAMAGE_H

#include "game/arena/world.h"

/* Who is to answer for a death. */
struct death_cause {
    uint8_t cause;       /* enum cause */
    uint8_t by, starter; /* players, or NOBODY */
};

/* Settles the bubbles, and then hits those who stand in fire. */
void damage_step(struct world *world, struct events *events);

/* Lets a player's shield take a hit from `by`. False if they have none. */
bool damage_absorb(struct world *world, int index, int by, struct events *events);

/* Kills a standing player, whatever protects them. */
void damage_kill(struct world *world, int index, struct death_cause blame, struct events *events);

#endif
