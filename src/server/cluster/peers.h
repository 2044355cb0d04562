/*
 * What this node knows of the other nodes, and how it sends them news. On a server that is not in a
 * cluster there are none, and all of these do nothing. docs/cluster.md has the whole design.
 *
 * Each file of this folder calls only those after it: cluster, liveness, evacuation, routing,
 * node_choice, forwarding, peer_links, arrivals, news, peers, summary, frame_bodies, node_link,
 * tls.
 */
#ifndef BOOM_SERVER_CLUSTER_PEERS_H
#define BOOM_SERVER_CLUSTER_PEERS_H

#include "server/cluster/node_link.h"
#include "server/cluster/summary.h"

enum {
    CLUSTER_TICK_MS = 250, /* between pings */
    ANSWER_MS = 2000,      /* without a pong, after which nobody is sent to a node */
    LEASE_MS = 4000,       /* see liveness.h for these two */
    DEAD_MS = 5000,
};

/* Times are on clock_ms(), unless their names say otherwise. */
struct peer {
    struct cluster *cluster;
    struct peer *next;
    struct node node;
    int64_t found_at;

    struct node_link *link; /* that this node dialled; or NULL */
    bool refused;           /* the last time, nothing was listening */
    int64_t asked_us;       /* when the ping that is unanswered was sent; or 0 */
    int64_t confirmed_us;   /* when the last one that it confirmed was sent; or 0 */
    int64_t pinged_at;      /* when its own last ping was confirmed; or 0 */
    bool given_up;          /* its pings are no longer confirmed, for it is about to be removed */

    bool has_summary;      /* it is kept when the link is lost, for the rooms may come back */
    bool summary_is_fresh; /* it came over this link, so the peer speaks this protocol */
    struct summary summary;
};

struct cluster {
    struct server *server;
    struct node self;
    struct peer *peers;
    struct node_links links;
    struct event *tick, *listener;
    struct db_listener *notifications;

    int64_t renewed_at;       /* when the last heartbeat that was stored began */
    int64_t beats, last_beat; /* how many were sent, and the number of that one */
    bool beating, beat_due;
    bool held;      /* no room may run: see liveness.h */
    bool releasing; /* this node's rooms are being given up in the database */
    bool moving;    /* some saved rooms are not yet open on any node */

    struct route *routes;
    struct inbound *inbounds;
};

/* Whether the hub must not advance, because another node may have its rooms. */
bool cluster_is_held(const struct server *server);

/* The first of the list. */
struct peer *peers_of(const struct server *server);
struct peer *peers_find(const struct server *server, int64_t id);

/* Whether players can be sent to it; and whether it also takes new rooms. */
bool peer_is_reachable(const struct peer *peer);
bool peer_is_active(const struct peer *peer);
bool peers_any_active(const struct server *server);

/* The peer where a code, a title or a league's name can be joined; or NULL. */
struct peer *peers_with_code(const struct server *server, const char *code);

/* Whoever is connected to a node under this name; or to any that answers. NULL if nobody is. */
const struct listed_person *peer_person(const struct peer *peer, const char *name);
const struct listed_person *peers_person(const struct server *server, const char *name);

/* The nth person, from 0, who is in no room on another node; or NULL. */
const struct listed_person *peers_in_lobby(const struct server *server, int nth);

/*
 * Adds the other nodes' rooms and people, or their cups: those of one league unless that is empty.
 */
void peers_add_lobbies(const struct server *server, struct lobby *lobby);
void peers_add_cups(const struct server *server, const char *league, struct cup_list *list);

/* Sends it to every node that can be reached. `who` may be NULL. */
void peers_tell(const struct server *server, enum news_kind kind, const struct identity *who,
                const char *text);

/* Sends a NEWS_KICK. Returns how many people on other nodes it is for. */
int peers_kick(const struct server *server, const char *key_or_network, const char *goodbye);

/* Opens a link to a peer, and says who is calling. Returns NULL, with errno set, on failure. */
struct node_link *peer_dial(const struct peer *peer);

#endif
