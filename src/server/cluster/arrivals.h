/*
 * Serves the players and commands that other nodes forward here. Each becomes an ordinary
 * connection, at one end of a socket pair whose other end is joined to the link.
 */
#ifndef BOOM_SERVER_CLUSTER_ARRIVALS_H
#define BOOM_SERVER_CLUSTER_ARRIVALS_H

#include "server/cluster/peers.h"

/*
 * Takes over a link from node `from`, given the body of its NODE_ARRIVAL; unless it returns false.
 */
bool arrivals_take(struct cluster *cluster, struct node_link *link, int64_t from,
                   struct wire *body);

/* Gives up on those whose own nodes have stopped calling. */
void arrivals_check(struct cluster *cluster);

#endif
