/* An encrypted stream between two nodes. A frame is a length (4 bytes), a type (1) and a body. */
#ifndef BOOM_SERVER_CLUSTER_NODE_LINK_H
#define BOOM_SERVER_CLUSTER_NODE_LINK_H

#include <event2/event.h>

#include "base/wire.h"
#include "server/records/nodes.h"

enum node_frame {
    /*
     * These three never change, for they keep nodes of different versions from taking over rooms.
     */
    NODE_HELLO, /* first from the caller: its id (8 bytes) and its protocol's version (4) */
    NODE_PING,  /* empty */
    NODE_PONG,  /* a bool: whether the caller still counts as a node, as liveness.h explains */

    NODE_SUMMARY, /* before a pong, if it has changed: see frame_bodies.h */
    NODE_NEWS,    /* a struct news */

    /* On a link that carries one player or command. */
    NODE_ARRIVAL,  /* a struct arrival */
    NODE_DATA,     /* one request towards the room's node, or one message from it */
    NODE_IDENTITY, /* from the room's node: a struct arrival, when it has changed */
    NODE_SILENT,   /* a bool: what the player's relay has reported of their link */
    NODE_BEHIND,   /* a bool: whether the player's screen has yet to take what it was sent */
    NODE_END,      /* empty. A link that closes without it was lost */
};

struct node_link;

struct node_link_hooks {
    /*
     * Takes a frame. It may not close its own link, but can return false to have `closed` called.
     */
    bool (*take)(void *owner, enum node_frame type, struct wire *body);
    /* The link is gone. `refused` is whether nothing was listening at its address. */
    void (*closed)(void *owner, bool refused);
};

/* All of a node's links. Zeroed but for `base`, it has none. */
struct node_links {
    struct event_base *base;
    struct node_link *first;
    int handshakes; /* of callers who are not yet authenticated */
};

/* These two return NULL, with errno set, on failure. The second takes over `fd` in any case. */
struct node_link *node_link_dial(struct node_links *all, const struct node *node);
struct node_link *node_link_accept(struct node_links *all, int fd, const struct node *self);

void node_link_own(struct node_link *link, const struct node_link_hooks *hooks, void *owner);

void node_link_send(struct node_link *link, enum node_frame type, const void *body, size_t size);
void node_link_send_flag(struct node_link *link, enum node_frame type, bool flag);

/*
 * After either, no hook is called. The first sends NODE_END after what is waiting. NULL is allowed.
 */
void node_link_finish(struct node_link *link);
void node_link_close(struct node_link *link);

/* Calls `closed` for every link, and closes it. */
void node_links_close(struct node_links *all);

#endif
