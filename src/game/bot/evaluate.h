/*
 * How good a position is for a bot, going by the bombs that are there. It is rated in points, of
 * which one is about what a tick of walking is worth, so that danger and progress can be weighed
 * against each other.
 */
#ifndef BOOM_GAME_BOT_EVALUATE_H
#define BOOM_GAME_BOT_EVALUATE_H

#include "game/bot/position.h"

enum {
    POINTS_KILL = 1000,
    POINTS_DOOMED = -50000, /* only a position in which the bot is lost rates less */
};

int evaluate_position(struct position *position);

#endif
