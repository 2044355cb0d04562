/*
 * The heartbeat, and the two rules by which no room ever runs on two nodes.
 *
 * 1. A node runs its rooms only while, within LEASE_MS, either its heartbeat was stored or every
 *    other node that it knows has confirmed a ping. Otherwise it is held.
 * 2. A node removes another, whose rooms then go to the next that asks, only if for DEAD_MS that
 *    one has stored no heartbeat and has had no ping confirmed by this one. From that decision on
 *    it confirms none. And the other must have known of this one, or else have closed its port.
 *
 * DEAD_MS is the longer, so the first node has stopped before the second begins.
 */
#ifndef BOOM_SERVER_CLUSTER_LIVENESS_H
#define BOOM_SERVER_CLUSTER_LIVENESS_H

#include "server/cluster/peers.h"

/* Enters this node in the database and learns of the others, before the worker starts. */
bool liveness_join(struct cluster *cluster, const char *address, struct error *error);

/* Sends a heartbeat, unless one is on its way. */
void liveness_beat(struct cluster *cluster);

/* Sets `held`, by the first rule. */
void liveness_update_hold(struct cluster *cluster);

void liveness_forget_peers(struct cluster *cluster);

#endif
