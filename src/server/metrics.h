/* Serves /metrics, in Prometheus's text format, and /healthz over HTTP, from the hub's loop. */
#ifndef BOOM_SERVER_METRICS_H
#define BOOM_SERVER_METRICS_H

#include "server/state.h"

/* Starts to answer on `options.metrics`, if there is one. That socket stays the caller's. */
bool metrics_start(struct server *server, struct error *error);

void metrics_stop(struct server *server);

#endif
