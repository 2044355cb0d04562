/*
 * Reads anew what a server copies from the database into memory. Whoever changes any of it calls
 * reload_announce() in the same transaction, and reload_start() once that is committed. Other nodes
 * call reload_start() when they hear of it.
 */
#ifndef BOOM_SERVER_JOBS_RELOAD_H
#define BOOM_SERVER_JOBS_RELOAD_H

#include "server/state.h"

/* A notification on this channel has a set of parts as its payload, in decimal. */
#define RELOAD_CHANNEL "reload"

enum reload_part {
    RELOAD_BANS = 1 << 0,
    RELOAD_UPLOADS = 1 << 1,
    RELOAD_PLAYERS = 1 << 2, /* the record, name and rating of each client */
    RELOAD_ALL = RELOAD_BANS | RELOAD_UPLOADS | RELOAD_PLAYERS,
};

void reload_announce(struct db *db, unsigned parts);
void reload_start(struct server *server, unsigned parts);

/* Also calls `then`, if it is not NULL, once: when the parts are in force, or cannot be read. */
typedef void reload_ended(struct server *server, void *argument);
void reload_start_then(struct server *server, unsigned parts, reload_ended *then, void *argument);

/* Applies the bans in memory to everyone here, and passes them to the listener. */
void reload_enforce_bans(struct server *server);

#endif
