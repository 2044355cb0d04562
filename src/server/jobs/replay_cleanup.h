/* Drops the replays past `max-replays` a few at a time, with other writes let in between. */
#ifndef BOOM_SERVER_JOBS_REPLAY_CLEANUP_H
#define BOOM_SERVER_JOBS_REPLAY_CLEANUP_H

#include "server/state.h"

/* Goes on until none is left, the database fails or the server stops. It may be running already. */
void replay_cleanup_start(struct server *server);

#endif
