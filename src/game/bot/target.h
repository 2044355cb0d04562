/* Finds the place that a bot is drawn towards, whatever its goal. */
#ifndef BOOM_GAME_BOT_TARGET_H
#define BOOM_GAME_BOT_TARGET_H

#include "game/bot/context.h"

struct target {
    struct point tile;
    int pull;        /* tenths of a tick that the bot would spend to be one tile nearer */
    bool is_shelter; /* from the closing walls, rather than a foe */
};

/*
 * The nearest foe, with a pull that grows over time and is strongest with nothing to dig; or the
 * middle of the map when the walls are about to close.
 */
struct target target_find(const struct bot_context *context, bool can_dig);

#endif
