/* The modes in which the last side standing wins: battle and tournament. */
#ifndef BOOM_MATCH_BATTLE_MODES_H
#define BOOM_MATCH_BATTLE_MODES_H

#include "match/mode.h"

/* Round after round, for as long as the players like. */
extern const struct mode battle_mode;

/* A point for each opponent outlasted, until one side reaches the goal with a clear lead. */
extern const struct mode tournament_mode;

#endif
