/* What fire, bubbles and walls do to players. */
#ifndef BOOM_GAME_ARENA_DAMAGE_H
#define BOOM_GAME_ARENA_DAMAGE_H

#include "game/arena/world.h"

/* Who is to answer for a death. */
struct blame {
    uint8_t cause;       /* enum cause */
    uint8_t by, starter; /* players, or NOBODY */
};

/* Settles the bubbles, and then hits those who stand in fire. */
void harm_step(struct world *world, struct events *events);

/* Lets a player's shield take a hit from `by`. False if they have none. */
bool harm_absorb(struct world *world, int index, int by, struct events *events);

/* Kills a standing player, whatever protects them. */
void harm_kill(struct world *world, int index, struct blame blame, struct events *events);

#endif
