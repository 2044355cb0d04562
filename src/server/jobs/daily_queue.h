/* Queues the results of the daily challenge for the database, with retries. */
#ifndef BOOM_SERVER_JOBS_DAILY_QUEUE_H
#define BOOM_SERVER_JOBS_DAILY_QUEUE_H

#include "server/state.h"

/* Stores a finished round, if it was a first try at a daily. */
void daily_queue_add(struct server *server, const struct round_report *report);

#endif
