/* Queues round results and players' texts for the database, with retries. */
#ifndef BOOM_SERVER_WRITE_QUEUE_H
#define BOOM_SERVER_WRITE_QUEUE_H

#include "server/connection.h"

/* Stores a round and then, never sooner, sends its players their receipts. */
void write_queue_add_round(struct server *server, const struct round_report *report);

void write_queue_add_text(struct connection *connection, const struct user_text *kept);

#endif
