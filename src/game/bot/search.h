/*
 * The expert bot's look-ahead: plays a move against every reply of the nearest foe with the real
 * world_step(), and rates each outcome with evaluate.h and threats.h.
 */
#ifndef BOOM_GAME_BOT_SEARCH_H
#define BOOM_GAME_BOT_SEARCH_H

#include "game/bot/context.h"
#include "game/bot/move.h"

/* The foe near enough for their next move to matter, or NOBODY. */
int search_opponent(const struct bot_context *context);

/* The points that `move` should bring against `foe`, given those that it brings `unopposed`. */
int search_move(const struct bot_context *context, struct move move, int foe, int unopposed);

#endif
