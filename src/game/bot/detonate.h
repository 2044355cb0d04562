/* Decides when a bot sets off its remote bombs. */
#ifndef BOOM_GAME_BOT_DETONATE_H
#define BOOM_GAME_BOT_DETONATE_H

#include "game/bot/context.h"

/* Whether the bot should set off its oldest remote bomb now. False if it has none. */
bool should_detonate(const struct bot_context *context);

#endif
