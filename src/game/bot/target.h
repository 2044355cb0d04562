/* Where the action is: a place that draws a bot, whatever else it is doing. */
#ifndef BOOM_GAME_BOT_TARGET_H
#define BOOM_GAME_BOT_TARGET_H

#include "game/bot/context.h"

struct target {
    struct point tile;
    int pull;        /* tenths of a tick that the bot would spend to be one tile nearer */
    bool is_shelter; /* from the closing walls, rather than a foe */
};

/* Its nearest foe, more and more as time goes by or once it has nothing to dig; at last the middle.
 */
struct target target_find(const struct bot_context *context, bool can_dig);

#endif
