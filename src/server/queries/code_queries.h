/*
 * Queries about the codes that players choose: keeping a room, joining one, and deleting either
 * kind.
 */
#ifndef BOOM_SERVER_QUERIES_CODE_QUERIES_H
#define BOOM_SERVER_QUERIES_CODE_QUERIES_H

#include "server/queries/query.h"
#include "server/records/chosen_codes.h"

/*
 * For REQUEST_JOIN and REQUEST_WATCH with a code that may be in the database: opens any kept room
 * of that name, and then passes the request to the hub.
 */
void query_join(struct requester requester, const char name[ROOM_CODE_SIZE]);

typedef void code_answer(const struct requester *requester, const char *name);

/* Stores a room whose name has been checked. */
void query_keep_room(struct requester requester, const struct kept_room *kept, bool replace,
                     code_answer *answer);

typedef void kept_rooms_answer(const struct requester *requester,
                               const struct kept_room_list *list);
void query_kept_rooms(struct requester requester, kept_rooms_answer *answer);

/* `answer` may be NULL. */
void query_delete_room(struct requester requester, const char *name, code_answer *answer);
void query_delete_league(struct requester requester, const char *name, code_answer *answer);

#endif
