/* Describes this node, and one of its connections, for the other nodes. */
#ifndef BOOM_SERVER_CLUSTER_SUMMARY_H
#define BOOM_SERVER_CLUSTER_SUMMARY_H

#include "server/cluster/frame_bodies.h"
#include "server/connection.h"

/* Adds this node's summary, encoded, to `out`. */
void summary_write(const struct server *server, bool moving, struct buffer *out);

struct arrival arrival_of(const struct connection *connection, bool logged_in);
void arrival_apply(const struct arrival *arrival, struct connection *connection);

#endif
