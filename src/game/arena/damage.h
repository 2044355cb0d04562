/* What fire, bubbles and walls do to players. */
#ifndef BOOM_GAME_ARENA_DAMAGE_H
#define BOOM_GAME_ARENA_DAMAGE_H

#include "game/arena/world.h"

/* What killed a player, and who gets the credit. */
struct death_cause {
    uint8_t cause;       /* enum cause */
    uint8_t by, starter; /* players, or NOBODY */
};

/* Frees or kills those in bubbles, and then hits those who stand in fire. */
void damage_step(struct world *world, struct events *events);

/* Frees a player from a bubble. */
void damage_rescue(struct world *world, int index, int by, struct events *events);

/* Lets a player's shield, or else their mount, take a hit from `by`. False if they have neither. */
bool damage_absorb(struct world *world, int index, int by, struct events *events);

/* Kills a standing player, whatever protects them. */
void damage_kill(struct world *world, int index, struct death_cause death, struct events *events);

/* Brings a dead player back to life on their start, safe for SAFE_TICKS. */
void damage_respawn(struct world *world, int index, struct events *events);

#endif
