/*
 * The beginner: a plain chain of priorities, with no sense of time. To it a tile is either in a
 * bomb's line or not, so it runs through one blast to get away from another, and it starts late.
 */
#ifndef BOOM_GAME_BOT_EASY_LEVEL_H
#define BOOM_GAME_BOT_EASY_LEVEL_H

#include "game/bot/context.h"

struct decision easy_decide(struct bot_context *context);

#endif
