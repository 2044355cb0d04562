/* The server's daily challenge: its leaderboard, starting a try, its result and its replay. */
#ifndef BOOM_SERVER_QUERIES_DAILY_QUERIES_H
#define BOOM_SERVER_QUERIES_DAILY_QUERIES_H

#include "server/queries/query.h"

typedef void daily_answer(const struct requester *requester, const struct daily_board *board);

/* The first to ask on a day has its challenge drawn. */
void query_daily(struct requester requester, daily_answer *answer);

/* Opens a room with today's challenge for the requester: their first try, or else practice. */
void query_play_daily(struct requester requester);

/* For those who have had their try. */
void query_daily_replay(struct requester requester, uint32_t id,
                        void (*answer)(const struct requester *, const struct buffer *replay));

/* Stores a finished round, if it was a first try at a daily. */
void store_daily_run(struct server *server, const struct round_report *report);

#endif
