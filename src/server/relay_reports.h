/* Takes the relays' reports: new streams, and which links are alive. */
#ifndef BOOM_SERVER_RELAY_REPORTS_H
#define BOOM_SERVER_RELAY_REPORTS_H

#include "server/state.h"

enum { RELAY_REPORTS_AT_ONCE = 1024 };

/*
 * Reads the datagrams that wait in `hub_accept`, up to that many. Every relay sends one a second,
 * and a new stream waits for room among them, so a hub that read too few would let nobody in.
 */
void relay_reports_read(struct server *server);

#endif
