/* Carries a connection's requests to the node that has its room, and that node's messages back. */
#ifndef BOOM_SERVER_CLUSTER_FORWARDING_H
#define BOOM_SERVER_CLUSTER_FORWARDING_H

#include "server/cluster/peers.h"

/* Where the requests of one of this node's own connections go. */
struct route {
    struct connection *connection;
    struct route *next;

    struct node_link *link; /* NULL while it is served here */
    int64_t node, linked_at;
    bool in_room, in_cup; /* over there */
    bool behind, ended;

    /* What each node that it goes to must be told. */
    bool browsing, second_player;
    int character;
    struct ignore_list ignored;

    struct request *waiting; /* for the choice of a node; or NULL */
    int64_t waiting_since, needs_answers_from_us;
    struct token_bucket searches;
};

/*
 * Has a connection served by `peer`, or here if that is NULL, from now on. One that has yet to log
 * in does so there. A player leaves any room.
 */
void forwarding_move(struct route *route, struct peer *peer);

void forwarding_send(struct route *route, const struct request *request);

/* Whether they are in a room or a cup, wherever they are served. */
bool forwarding_is_busy(const struct route *route);

/* Call these after each turn of the loop, and at each of the cluster's ticks. */
void forwarding_step(struct route *route);
void forwarding_check(struct route *route);

#endif
