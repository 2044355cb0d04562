/* Takes a player's report of another, with the chat that the reporter has lately been sent. */
#ifndef BOOM_SERVER_QUERIES_REPORT_QUERIES_H
#define BOOM_SERVER_QUERIES_REPORT_QUERIES_H

#include "server/queries/action.h"

/* Remembers a line that is being sent to a client. The oldest lines make way. */
void report_note_chat(struct connection *connection, const struct chat *chat);

/* `name` is that of someone who is here, or of a record. */
void query_report(struct requester requester, const char *name, const char *reason,
                  action_answer *answer);

#endif
