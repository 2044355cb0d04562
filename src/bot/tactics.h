/* How every level from `normal` up chooses its next move: it tries each, and takes the best. */
#ifndef BOOM_BOT_TACTICS_H
#define BOOM_BOT_TACTICS_H

#include "bot/mind.h"

struct decision tactics_decide(struct mind *mind);

#endif
