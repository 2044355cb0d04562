/* Lists the moves that Glove, Punch, Egg and Line add for a bot: throws, punches, hops and lines.
 */
#ifndef BOOM_GAME_BOT_TRICKS_H
#define BOOM_GAME_BOT_TRICKS_H

#include "game/bot/context.h"
#include "game/bot/move.h"

/* Each way, one use of the second button and one line. */
enum { MAX_TRICKS = 2 * (DIR_COUNT - DIR_UP) };

/* Lists those worth trying, each with its `bonus`, and returns how many. */
int tricks_list(struct bot_context *context, struct move moves[MAX_TRICKS]);

#endif
