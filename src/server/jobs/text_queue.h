/* Queues changes to players' stored texts, and sends each result to all of that key's clients. */
#ifndef BOOM_SERVER_JOBS_TEXT_QUEUE_H
#define BOOM_SERVER_JOBS_TEXT_QUEUE_H

#include "server/connection.h"

/* Takes the body of a REQUEST_SAVE_TEXT. A guest's is dropped. */
void text_queue_add(struct connection *connection, const struct user_text *request);

#endif
