/* Pings each other node over a link that stays open, and answers the links that they open. */
#ifndef BOOM_SERVER_CLUSTER_PEER_LINKS_H
#define BOOM_SERVER_CLUSTER_PEER_LINKS_H

#include "server/cluster/peers.h"

/* Unless a ping is unanswered, sends one, after dialling if need be. */
void peer_ping(struct peer *peer);

/* Closes its link, if a ping has gone unanswered for too long. */
void peer_check_link(struct peer *peer);

/* Takes over a socket that has connected to `cluster-listen`. */
void peer_links_answer(struct cluster *cluster, int fd);

#endif
