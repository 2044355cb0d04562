/* Lists public rounds, for clients and text commands alike. */
#ifndef BOOM_SERVER_QUERIES_MATCH_QUERIES_H
#define BOOM_SERVER_QUERIES_MATCH_QUERIES_H

#include "server/queries/query.h"

/* Those that `name` played in or, if it is empty, anyone's. */
typedef void matches_answer(const struct requester *requester, const struct match_list *list);
void query_matches(struct requester requester, const char *name, matches_answer *answer);

#endif
