/* Makes a server one node of several that share a database, if it has `options.cluster`. */
#ifndef BOOM_SERVER_CLUSTER_CLUSTER_H
#define BOOM_SERVER_CLUSTER_CLUSTER_H

#include "server/state.h"

/* Call it with the database open, before the saved rooms are restored and the worker starts. */
bool cluster_start(struct server *server, struct error *error);

/* Call it after each turn of the loop. Returns whether the hub may advance. */
bool cluster_step(struct server *server);

/*
 * Closes its links, once its connections have ended. Unless it upgrades, another node gets its
 * rooms.
 */
void cluster_stop(struct server *server);

/* After the worker has stopped, and the connections are gone. */
void cluster_free(struct server *server);

#endif
