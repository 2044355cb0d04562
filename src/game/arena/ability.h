/* The second button, which does the first that applies of Needle, Glove, Punch, hop and Remote. */
#ifndef BOOM_GAME_ARENA_ABILITY_H
#define BOOM_GAME_ARENA_ABILITY_H

#include "game/arena/world.h"

enum ability {
    ABILITY_NONE,
    ABILITY_NEEDLE,
    ABILITY_THROW,
    ABILITY_PUNCH,
    ABILITY_HOP,
    ABILITY_DETONATE,
};

/* What a player's second button would do now, were they facing `dir`. */
enum ability ability_choose(const struct world *world, int index, enum direction dir);

/* The index of the remote bomb that a player would set off, their oldest on the floor; or -1. */
int ability_remote_bomb(const struct world *world, int owner);

/* Acts on every player's second button. Two who send one bomb different ways both fail. */
void abilities_apply_commands(struct world *world, const struct command *commands,
                              struct events *events);

#endif
