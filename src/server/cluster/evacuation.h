/* Empties this node's hub. Its players log in again, and so find their rooms on another node. */
#ifndef BOOM_SERVER_CLUSTER_EVACUATION_H
#define BOOM_SERVER_CLUSTER_EVACUATION_H

#include "server/cluster/peers.h"

/* Forgets every room, for another node has them already. */
void evacuation_discard(struct cluster *cluster);

/* If this node is drained and another can take its rooms, saves them and gives them up. */
void evacuation_check(struct cluster *cluster);

/* Removes this node from the database, once its rooms are saved, so that another opens them. */
void evacuation_leave(struct cluster *cluster);

#endif
