/* Queues round results for the database, with retries. */
#ifndef BOOM_SERVER_WRITE_QUEUE_H
#define BOOM_SERVER_WRITE_QUEUE_H

#include "server/connection.h"

/* Stores a round and then, never sooner, sends its players their receipts. */
void write_queue_add_round(struct server *server, const struct round_report *report);

#endif
