/* Queries about players' records, for clients and text commands alike. */
#ifndef BOOM_SERVER_QUERIES_PLAYER_QUERIES_H
#define BOOM_SERVER_QUERIES_PLAYER_QUERIES_H

#include "server/queries/query.h"

typedef void leaderboard_answer(const struct requester *requester,
                                const struct leaderboard *leaders);
void query_leaderboard(struct requester requester, leaderboard_answer *answer);

/* For an empty `name`, the requester's own. Only one's own lists replays. */
typedef void profile_answer(const struct requester *requester, const struct profile *profile);
void query_profile(struct requester requester, const char *name, profile_answer *answer);

/* Deletes the requester's record, and makes guests of its clients. `answer` may be NULL. */
typedef void forget_answer(const struct requester *requester);
void query_forget(struct requester requester, forget_answer *answer);

#endif
