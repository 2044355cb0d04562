/* The server's daily challenge: its leaderboard, and starting a try. */
#ifndef BOOM_SERVER_QUERIES_DAILY_QUERIES_H
#define BOOM_SERVER_QUERIES_DAILY_QUERIES_H

#include "server/queries/query.h"

typedef void daily_answer(const struct requester *requester, const struct daily_board *board);

/* The first to ask on a day has its challenge chosen: see daily_search.h. */
void query_daily(struct requester requester, daily_answer *answer);

/* Opens a room with today's challenge for the requester: their first try, or else practice. */
void query_play_daily(struct requester requester);

#endif
