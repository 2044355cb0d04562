/* Answers a client's requests about records, replays, stored texts and the daily challenge. */
#ifndef BOOM_SERVER_REQUESTS_RECORD_REQUESTS_H
#define BOOM_SERVER_REQUESTS_RECORD_REQUESTS_H

#include "server/queries/query.h"

void request_leaderboard(struct requester requester, const struct request *request);
void request_profile(struct requester requester, const struct request *request);
void request_replay(struct requester requester, const struct request *request);
void request_daily(struct requester requester, const struct request *request);
void request_daily_replay(struct requester requester, const struct request *request);
void request_create(struct requester requester, const struct request *request);
void request_forget(struct requester requester, const struct request *request);
void request_rename(struct requester requester, const struct request *request);
void request_save_text(struct requester requester, const struct request *request);

#endif
