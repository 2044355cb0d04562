/*
 * Rates a position for a bot, from the bombs already in it. One point is worth about one tick of
 * walking, so that danger and progress can be compared.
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
