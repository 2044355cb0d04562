/* Chooses the next move for every level from `normal` up, by rating each and taking the best. */
#ifndef BOOM_GAME_BOT_TACTICS_H
#define BOOM_GAME_BOT_TACTICS_H

#include "game/bot/context.h"

struct decision tactics_decide(struct bot_context *context);

#endif
