/* Queues finished cups and tournaments' champions for the database, with retries. */
#ifndef BOOM_SERVER_JOBS_TITLE_QUEUE_H
#define BOOM_SERVER_JOBS_TITLE_QUEUE_H

#include "server/state.h"

void title_queue_add_cup(struct server *server, const struct cup *cup);

/* Stores a title for each key that has won a tournament with this round. */
void title_queue_add_tournament(struct server *server, const struct round_report *report);

#endif
