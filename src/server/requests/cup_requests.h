/* Answers a client's requests about cups, leagues and kept rooms, which may need the database. */
#ifndef BOOM_SERVER_REQUESTS_CUP_REQUESTS_H
#define BOOM_SERVER_REQUESTS_CUP_REQUESTS_H

#include "server/queries/query.h"

/* For REQUEST_JOIN and REQUEST_WATCH. */
void request_join(struct requester requester, const struct request *request);

void request_keep_room(struct requester requester, const struct request *request);
void request_open_cup(struct requester requester, const struct request *request);
void request_cup_list(struct requester requester, const struct request *request);
void request_league(struct requester requester, const struct request *request);

#endif
