/* Rates traps that one more bomb could complete, in the points of evaluate.h. */
#ifndef BOOM_GAME_BOT_THREATS_H
#define BOOM_GAME_BOT_THREATS_H

#include "game/bot/position.h"

enum { POINTS_BEST_CHANCE = 250 };

/* What the bot stands to lose to one more bomb of a foe's: 0 or more. */
int threat_to_bot(struct position *position);

/* What it stands to gain by one more of its own: from 0 to POINTS_BEST_CHANCE. */
int threat_to_foes(struct position *position);

#endif
