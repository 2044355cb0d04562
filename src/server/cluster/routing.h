/*
 * Chooses the node that serves each of this node's own connections. A login goes where that player
 * already is, a `join` where the room is, and a new room stays here. Each choice waits for a fresh
 * summary from every other node, and for any room that is on its way from one node to another.
 */
#ifndef BOOM_SERVER_CLUSTER_ROUTING_H
#define BOOM_SERVER_CLUSTER_ROUTING_H

#include "server/cluster/peers.h"

/* The request_handler of every connection that a relay or sshd opens, in a cluster or not. */
bool routing_request(struct connection *connection, const struct request *request);

/* Passes a relay's report on to the node that serves the connection. */
void routing_note_link(const struct connection *connection, bool silent);

/* Call these after each turn of the loop, and at each of the cluster's ticks. */
void routing_step(struct cluster *cluster);
void routing_check(struct cluster *cluster);

#endif
