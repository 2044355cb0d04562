/* Rates dropping a bomb where a bot stands, without simulating what would follow. */
#ifndef BOOM_GAME_BOT_BOMB_VALUE_H
#define BOOM_GAME_BOT_BOMB_VALUE_H

#include "game/bot/goal.h"

/* Gives the value in the points of evaluate.h. False if a bomb here is not worth considering. */
bool bomb_value(struct bot_context *context, const struct goal *goal, int *points);

#endif
