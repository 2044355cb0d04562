/* Queues rooms' values for the database, and restores them when the server starts. */
#ifndef BOOM_SERVER_JOBS_ROOM_QUEUE_H
#define BOOM_SERVER_JOBS_ROOM_QUEUE_H

#include "server/state.h"

/* The hub's `save_room` hook, for a server. Values that wait together share one transaction. */
void room_queue_add(void *context, const char *code, const void *value, size_t size);

/* Saves every room as it stands, and nothing after that: its members are about to be sent away. */
void room_queue_finish(struct server *server);

/* Opens the saved rooms, before the worker starts. One that cannot be read is logged, and stays. */
bool room_queue_restore(struct server *server, struct error *error);

/*
 * Once the worker runs: deletes the restored lobby, which names people who may ask to be forgotten.
 */
void room_queue_drop_lobby(struct server *server);

#endif
