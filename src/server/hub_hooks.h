/* Passes what the hub sends and reports on to connections, other nodes and the database. */
#ifndef BOOM_SERVER_HUB_HOOKS_H
#define BOOM_SERVER_HUB_HOOKS_H

#include "server/state.h"

/* Each `peer` that the hub gives them is a struct connection. */
struct hub_hooks hub_hooks_of(struct server *server);

#endif
