/* Takes the relays' reports: new streams, and which links are alive. */
#ifndef BOOM_SERVER_RELAY_REPORTS_H
#define BOOM_SERVER_RELAY_REPORTS_H

#include "server/state.h"

/* Reads one datagram from `hub_accept`, if there is one. */
void relay_reports_read(struct server *server);

#endif
