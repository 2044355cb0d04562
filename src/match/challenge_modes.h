/* The modes in which one player meets bots in a match that the game sets: daily and ladder. */
#ifndef BOOM_MATCH_CHALLENGE_MODES_H
#define BOOM_MATCH_CHALLENGE_MODES_H

#include "match/session_state.h"

enum {
    CHALLENGER = 0, /* the player's seat */
    LADDER_RUNGS = 12,
    LADDER_WINS = 2, /* rounds that take a rung's match */
    DAILY_MAX_SCORE = 99999,
};

/* How a daily challenge went. All zero for a try that was given up. */
struct daily_result {
    int score, ticks, kills;
    int place; /* from 1 */
    bool won;
};

/* Of a daily session that is over. */
struct daily_result daily_result_of(const struct session_state *state);

#endif
