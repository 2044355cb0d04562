/* Reads the replay files of stored rounds and daily runs, for clients and text commands alike. */
#ifndef BOOM_SERVER_QUERIES_REPLAY_QUERIES_H
#define BOOM_SERVER_QUERIES_REPLAY_QUERIES_H

#include "server/queries/query.h"

typedef void replay_answer(const struct requester *requester, const struct buffer *replay);

/* Of a round that was public or that the requester played in; for 0, their latest. */
void query_replay(struct requester requester, uint32_t id, replay_answer *answer);

/* Of one of today's runs, for those who have had their try. */
void query_daily_replay(struct requester requester, uint32_t id, replay_answer *answer);

#endif
