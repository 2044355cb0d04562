/* Whole rounds between bots, on the shipped rule sets and maps. */
#ifndef BOOM_TESTS_SUPPORT_BOT_MATCH_H
#define BOOM_TESTS_SUPPORT_BOT_MATCH_H

#include "game/bot/bot.h"

struct bot_match {
    struct plan plan;
    struct world world;
    struct bot bots[MAX_PLAYERS];
    struct events events; /* of the last tick */
};

/* Plans all against all for a list of levels, such as "hard,easy". A NULL map is the rules' own. */
void bot_match_plan(struct bot_match *match, const char *rules, const char *map,
                    const char *levels);

/* Begins a round of the plan, which may have been edited. */
void bot_match_begin(struct bot_match *match, uint64_t seed);

/* Plays one tick. False once the round is over. */
bool bot_match_step(struct bot_match *match);

#endif
