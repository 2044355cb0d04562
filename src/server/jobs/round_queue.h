/* Queues round results for the database, with retries. */
#ifndef BOOM_SERVER_JOBS_ROUND_QUEUE_H
#define BOOM_SERVER_JOBS_ROUND_QUEUE_H

#include "server/connection.h"

/* Stores a round and then, never sooner, sends its players their receipts. */
void round_queue_add(struct server *server, const struct round_report *report);

#endif
