/*
 * The hub's part in an upgrade. Matches go on while the new program checks itself, and then while
 * logins, commands and writes end. Only then does the loop stop, with `server->upgrading` set.
 */
#ifndef BOOM_SERVER_UPGRADE_H
#define BOOM_SERVER_UPGRADE_H

#include "server/state.h"

/* Begins an upgrade, unless one is under way. Whatever stops it is logged. */
void upgrade_begin(struct server *server);

/* Call this after each turn of the loop. */
void upgrade_step(struct server *server);

void upgrade_free(struct server *server);

#endif
