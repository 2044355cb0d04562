/* TLS 1.3 between nodes, by OpenSSL. Each end proves that it knows the listening node's secret. */
#ifndef BOOM_SERVER_CLUSTER_TLS_H
#define BOOM_SERVER_CLUSTER_TLS_H

#include <event2/bufferevent.h>

#include "server/records/nodes.h"

/*
 * A stream over a socket that is connected or connecting, and which it will close. `secret` must
 * outlive it. Returns NULL on failure, as it always does in a build without PostgreSQL.
 */
struct bufferevent *tls_open(struct event_base *base, int fd, bool accepts,
                             const uint8_t secret[NODE_SECRET_SIZE]);

#endif
