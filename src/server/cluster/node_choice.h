/* Finds the node that should take a greeting or a request, from the other nodes' summaries. */
#ifndef BOOM_SERVER_CLUSTER_NODE_CHOICE_H
#define BOOM_SERVER_CLUSTER_NODE_CHOICE_H

#include "server/cluster/forwarding.h"

struct choice {
    struct peer *peer; /* NULL for this node. It may be out of reach */
    bool stay;         /* in place of that: whichever node serves the connection now */
    bool unsettled;    /* what it names may be on its way to a node, so a later choice is better */
};

struct choice node_choose(const struct cluster *cluster, const struct route *route,
                          const struct request *request);

#endif
