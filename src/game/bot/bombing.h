/* Decides whether a bot should consider dropping a bomb, and when it sets off a remote one. */
#ifndef BOOM_GAME_BOT_BOMBING_H
#define BOOM_GAME_BOT_BOMBING_H

#include "game/bot/context.h"
#include "game/bot/goal.h"

/* Rates a bomb on the bot's tile, in the points of evaluate.h. False if it is not worth trying. */
bool bomb_value(struct bot_context *context, const struct goal *goal, int *points);

/* Rates fire that a throw, a punch or a line would put on `tiles`. False if a teammate is there. */
bool distant_fire_value(struct bot_context *context, struct tile_set tiles, int *points);

/* Whether the bot should set off its oldest remote bomb now. False if it has none. */
bool should_detonate(const struct bot_context *context);

#endif
