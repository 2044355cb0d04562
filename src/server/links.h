/* Takes the relays' reports: new streams, and which links are alive. */
#ifndef BOOM_SERVER_LINKS_H
#define BOOM_SERVER_LINKS_H

#include "server/state.h"

/* Reads one datagram from `hub_accept`, if there is one. */
void links_read_report(struct server *server);

#endif
