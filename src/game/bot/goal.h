/* Chooses a bot's goal: the tile whose worth, less the time to get there, is highest. */
#ifndef BOOM_GAME_BOT_GOAL_H
#define BOOM_GAME_BOT_GOAL_H

#include "game/bot/context.h"

enum purpose { PURPOSE_NONE, PURPOSE_REST, PURPOSE_SHELTER, PURPOSE_DIG, PURPOSE_FETCH };

struct goal {
    enum purpose purpose;
    struct point tile;
    int arrival; /* the soonest that the bot can be there */
    int score;
};

/* `forecast` is the context's own, or one with a bomb that the bot might drop. */
struct goal goal_choose(const struct bot_context *context, const struct forecast *forecast);

/* In the points of evaluate.h, what each tick of delay in reaching `goal` costs. */
int goal_urgency(const struct bot_context *context, const struct goal *goal);

/* The worth, in ticks of walking, of what `fire` would break and paint, less what it would burn. */
int goal_fire_worth(const struct bot_context *context, const struct forecast *forecast,
                    struct tile_set fire);

#endif
