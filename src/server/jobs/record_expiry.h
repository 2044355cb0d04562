/* Deletes the records that never finished a round and are no longer used, if the settings ask. */
#ifndef BOOM_SERVER_JOBS_RECORD_EXPIRY_H
#define BOOM_SERVER_JOBS_RECORD_EXPIRY_H

#include "server/state.h"

/* Notes that a player was here. It also deletes those that are due, at most once an hour. */
void record_expiry_note_visit(struct server *server, int64_t player);

/* Deletes those that are due. */
void record_expiry_run(struct server *server);

#endif
