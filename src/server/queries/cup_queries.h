/* Queries about cups and leagues, for clients and text commands alike. */
#ifndef BOOM_SERVER_QUERIES_CUP_QUERIES_H
#define BOOM_SERVER_QUERIES_CUP_QUERIES_H

#include "server/queries/query.h"

/* `seconds` is as in struct cup_view. */
typedef void cup_answer(const struct requester *requester, const struct cup *cup, int seconds);

/* Opens a cup, having first founded its league or checked that the requester runs it. */
void query_open_cup(struct requester requester, const struct cup_config *config,
                    cup_answer *answer);

/* Takes an action of the organiser's, for any key of theirs or for an admin. */
typedef void managed_answer(const struct requester *requester, enum cup_action action);
void query_manage_cup(struct requester requester, const char *code,
                      const struct cup_request *request, managed_answer *answer);

/* A cup of the hub's, or else a stored one. */
void query_cup(struct requester requester, const char *code, cup_answer *answer);

/* The cups of one league, or of all if that is empty. */
typedef void cup_list_answer(const struct requester *requester, const struct cup_list *list);
void query_cup_list(struct requester requester, const char *league, cup_list_answer *answer);

typedef void league_answer(const struct requester *requester, const struct league_table *table);
void query_league(struct requester requester, const char *name, league_answer *answer);

#endif
