/* Whole rounds between bots, on the shipped rule sets and maps. */
#ifndef BOOM_TESTS_SUPPORT_BOT_MATCH_H
#define BOOM_TESTS_SUPPORT_BOT_MATCH_H

#include "game/bot/bot.h"

struct spar {
    struct plan plan;
    struct world world;
    struct bot bots[MAX_PLAYERS];
    struct events events; /* of the last tick */
};

/* Plans all against all for a list of levels, such as "hard,easy". A NULL map is the rules' own. */
void spar_plan(struct spar *spar, const char *rules, const char *map, const char *levels);

/* Begins a round of the plan, which may have been edited. */
void spar_begin(struct spar *spar, uint64_t seed);

/* Plays one tick. False once the round is over. */
bool spar_step(struct spar *spar);

#endif
