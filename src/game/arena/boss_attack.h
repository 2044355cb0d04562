/* What a boss does as each of its moves begins. */
#ifndef BOOM_GAME_ARENA_BOSS_ATTACK_H
#define BOOM_GAME_ARENA_BOSS_ATTACK_H

#include "game/arena/world.h"

/* Marks the floor, throws the bombs or calls for help, as the boss's move in hand says. */
void boss_attack_begin(struct world *world, struct events *events);

/* Sets the boss's goal a tile nearer to the nearest player. */
void boss_pursue(struct world *world);

#endif
