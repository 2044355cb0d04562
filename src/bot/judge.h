/*
 * How good a position is for a bot, in points. A point is about what one tick of walking is worth,
 * so that danger and progress can be weighed against each other.
 */
#ifndef BOOM_BOT_JUDGE_H
#define BOOM_BOT_JUDGE_H

#include "bot/flood.h"
#include "bot/mind.h"

enum {
    POINTS_DEATH = 100000,
    POINTS_KILL = 1000,
};

/* A world that a move has led to, and its future. */
struct position {
    struct world world;
    struct board board;
    struct forecast forecast;
    struct flood flood; /* the bot's own */
    bool doomed;        /* the bot is dead or trapped, or will be */
};

/* Works out the rest of `position` from its world, and rates what is certain to come of it. */
int judge_position(const struct mind *mind, struct position *position);

/* What the bot stands to lose there by bombs that foes have yet to drop: 0 or more. */
int judge_threats(const struct mind *mind, struct position *position);

/* What it stands to gain by bombs that it has yet to drop: 0 or more. */
int judge_chances(const struct mind *mind, struct position *position);

#endif
