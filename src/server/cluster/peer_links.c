#include "server/cluster/peer_links.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/time_units.h"
#include "hub/directory.h"
#include "proto/version.h"
#include "server/cluster/arrivals.h"
#include "server/cluster/news.h"

/* Calling. */

static void on_own_link_closed(void *owner, bool refused)
{
    struct peer *peer = owner;

    peer->link = NULL;
    peer->asked_us = 0;
    peer->refused = refused;
    peer->summary_is_fresh = false;
}

static bool take_summary(struct peer *peer, struct wire *body)
{
    struct hub *hub = peer->cluster->server->hub;

    peer->has_summary = peer->summary_is_fresh = summary_read(&peer->summary, body);
    hub_set_time(hub, clock_ms());
    hub_refresh_lobby(hub);
    return peer->has_summary;
}

static bool take_answer(void *owner, enum node_frame type, struct wire *body)
{
    struct peer *peer = owner;
    bool confirmed = false;

    if (type == NODE_SUMMARY)
        return take_summary(peer, body);
    wire_bool(body, &confirmed);
    if (type != NODE_PONG || !peer->asked_us || !wire_done(body))
        return false;
    if (confirmed)
        peer->confirmed_us = peer->asked_us;
    if (confirmed && peer->has_summary && !peer->summary_is_fresh) {
        summary_free(&peer->summary);
        peer->has_summary = false;
        hub_refresh_lobby(peer->cluster->server->hub);
    }
    peer->asked_us = 0;
    peer->refused = false;
    return true;
}

void peer_ping(struct peer *peer)
{
    static const struct node_link_hooks hooks = {take_answer, on_own_link_closed};

    if (!peer->link && !(peer->link = peer_dial(peer)))
        peer->refused = errno == ECONNREFUSED;
    if (!peer->link || peer->asked_us)
        return;
    node_link_own(peer->link, &hooks, peer);
    node_link_send(peer->link, NODE_PING, NULL, 0);
    peer->asked_us = clock_us();
}

void peer_check_link(struct peer *peer)
{
    if (peer->asked_us && clock_ms() - peer->asked_us / US_PER_MS > LEASE_MS) {
        node_link_close(peer->link);
        on_own_link_closed(peer, false);
    }
}

/* Answering. */

struct caller {
    struct cluster *cluster;
    struct node_link *link;
    int64_t id; /* 0 until it has said hello */
    bool same_version;
    struct buffer summary; /* the last that it was sent */
};

static void caller_free(void *owner, bool refused)
{
    struct caller *caller = owner;

    (void)refused;
    buffer_free(&caller->summary);
    free(caller);
}

static bool take_hello(struct caller *caller, struct wire *body)
{
    uint64_t id = 0;
    uint32_t version = 0;

    wire_u64(body, &id);
    wire_u32(body, &version, UINT32_MAX);
    caller->id = (int64_t)id;
    caller->same_version = version == proto_version;
    caller->cluster->beat_due |= !peers_find(caller->cluster->server, caller->id);
    return wire_done(body);
}

static void send_summary(struct caller *caller)
{
    struct buffer now = {0};

    summary_write(caller->cluster->server, caller->cluster->moving, &now);
    if (!now.failed && (now.length != caller->summary.length ||
                        memcmp(now.data, caller->summary.data, now.length) != 0)) {
        node_link_send(caller->link, NODE_SUMMARY, now.data, now.length);
        buffer_free(&caller->summary);
        caller->summary = now;
    } else {
        buffer_free(&now);
    }
}

static void answer_ping(struct caller *caller)
{
    struct peer *peer = peers_find(caller->cluster->server, caller->id);
    bool confirmed = peer && !peer->given_up;

    if (confirmed)
        peer->pinged_at = clock_ms();
    if (confirmed && !peer->link)
        peer_ping(peer);
    if (confirmed && caller->same_version)
        send_summary(caller);
    node_link_send_flag(caller->link, NODE_PONG, confirmed);
}

static bool take_call(void *owner, enum node_frame type, struct wire *body)
{
    struct caller *caller = owner;

    if (!caller->id)
        return type == NODE_HELLO && take_hello(caller, body);
    if (type == NODE_PING) {
        answer_ping(caller);
        return true;
    }
    if (!caller->same_version)
        return type == NODE_NEWS;
    if (type == NODE_NEWS)
        return news_take(caller->cluster, body);
    if (type != NODE_ARRIVAL || !arrivals_take(caller->cluster, caller->link, caller->id, body))
        return false;
    caller_free(caller, false);
    return true;
}

void peer_links_answer(struct cluster *cluster, int fd)
{
    static const struct node_link_hooks hooks = {take_call, caller_free};
    struct node_link *link = node_link_accept(&cluster->links, fd, &cluster->self);
    struct caller *caller = link ? malloc(sizeof *caller) : NULL;

    if (!caller) {
        node_link_close(link);
        return;
    }
    *caller = (struct caller){.cluster = cluster, .link = link};
    node_link_own(link, &hooks, caller);
}
