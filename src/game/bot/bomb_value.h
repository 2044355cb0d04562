/* How much a bot wants to drop a bomb where it stands, before it looks at what would follow. */
#ifndef BOOM_GAME_BOT_BOMB_VALUE_H
#define BOOM_GAME_BOT_BOMB_VALUE_H

#include "game/bot/goal.h"

/* Gives the urge in judge.h's points. False if a bomb here is not worth a thought. */
bool bomb_value(struct bot_context *context, const struct goal *goal, int *points);

#endif
