/*
 * The easy bot: a fixed list of priorities, with no timing. To it a tile is either in a bomb's line
 * or not, so it may run through one blast to escape another, and it reacts late.
 */
#ifndef BOOM_GAME_BOT_EASY_LEVEL_H
#define BOOM_GAME_BOT_EASY_LEVEL_H

#include "game/bot/context.h"

struct decision easy_decide(struct bot_context *context);

#endif
