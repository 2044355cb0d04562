#include "server/cluster/liveness.h"

#include <stdlib.h>

#include "base/log.h"
#include "base/text.h"
#include "base/time_units.h"
#include "hub/directory.h"
#include "server/cluster/evacuation.h"
#include "server/cluster/peer_links.h"
#include "server/records/saved_rooms.h"

struct adopted_room {
    struct adopted_room *next;
    char code[ROOM_CODE_SIZE];
    bool released;
    struct buffer value;
};

struct heartbeat {
    struct job job;
    int64_t number, last_stored, began_at;
    struct node self;
    int64_t spare_id; /* for if this node has been removed */
    bool adopts, sent_while_releasing;
    int given_up_count;
    int64_t given_up[NODES_MAX];

    bool was_removed, rooms_are_moving;
    struct node_list nodes;
    struct adopted_room *rooms;
};

static int64_t random_id(void)
{
    return (int64_t)(server_random() >> 16) + 1;
}

/* The list of peers. */

static void peer_free(struct peer **place)
{
    struct peer *peer = *place;

    *place = peer->next;
    node_link_close(peer->link);
    summary_free(&peer->summary);
    free(peer);
}

void liveness_forget_peers(struct cluster *cluster)
{
    while (cluster->peers)
        peer_free(&cluster->peers);
}

static bool is_listed(const struct node_list *nodes, int64_t id)
{
    for (int i = 0; i < nodes->count; i++)
        if (nodes->list[i].id == id)
            return true;
    return false;
}

static bool note_peer(struct cluster *cluster, const struct node *node)
{
    struct peer *peer = peers_find(cluster->server, node->id);

    if (!peer && (peer = calloc(1, sizeof *peer)) != NULL) {
        *peer = (struct peer){cluster, cluster->peers, *node, .found_at = clock_ms()};
        cluster->peers = peer;
        log_event("node-joined", NULL, NULL, "node", node->address, NULL);
        peer_ping(peer);
    }
    if (peer) {
        peer->node = *node;
        peer->given_up = false;
    }
    return peer != NULL;
}

/* Returns false if memory ran out. */
static bool update_peers(struct cluster *cluster, const struct node_list *nodes)
{
    bool complete = true;

    for (struct peer **place = &cluster->peers; *place;) {
        if (is_listed(nodes, (*place)->node.id)) {
            place = &(*place)->next;
            continue;
        }
        log_event("node-left", NULL, NULL, "node", (*place)->node.address, NULL);
        peer_free(place);
        hub_refresh_lobby(cluster->server->hub);
    }
    for (int i = 0; i < nodes->count; i++)
        if (nodes->list[i].id != cluster->self.id)
            complete &= note_peer(cluster, &nodes->list[i]);
    return complete;
}

/* Nodes are known by address. An earlier process there has ended, and this one takes its rooms. */
bool liveness_join(struct cluster *cluster, const char *address, struct error *error)
{
    struct server *server = cluster->server;
    struct node *self = &cluster->self;
    struct node_list nodes;

    self->id = random_id();
    text_copy(self->address, sizeof self->address, address);
    evutil_secure_rng_get_bytes(self->secret, sizeof self->secret);
    cluster->renewed_at = clock_ms();
    db_begin(server->db, true);

    bool joined = nodes_join(server->db, self);

    saved_rooms_settle(server->db, self->id, INT64_MAX);
    nodes_list(server->db, &nodes);
    if (!db_end(server->db))
        return error_set(error, "%s", db_error(server->db));
    if (!joined)
        return error_set(error, "the cluster has %d nodes, which is its limit", NODES_MAX);
    server->node = self->id;
    server->drained = self->drained && server->options.is_upgrade;
    return update_peers(cluster, &nodes) || error_set(error, "out of memory");
}

/* The heartbeat. */

static void keep_room(void *context, const struct saved_room *saved)
{
    struct heartbeat *beat = context;
    struct adopted_room *room = calloc(1, sizeof *room);

    if (!room)
        return;
    text_copy(room->code, sizeof room->code, saved->code);
    room->released = saved->released;
    buffer_add(&room->value, saved->value, saved->size);
    room->next = beat->rooms;
    beat->rooms = room;
}

static void store_beat(struct db *db, struct job *base)
{
    struct heartbeat *beat = (struct heartbeat *)base;

    beat->was_removed = !nodes_renew(db, &beat->self);
    if (beat->was_removed) {
        beat->self.id = beat->spare_id;
        nodes_join(db, &beat->self);
    }
    for (int i = 0; i < beat->given_up_count; i++)
        nodes_remove(db, beat->given_up[i], DEAD_MS);
    saved_rooms_settle(db, beat->self.id, beat->last_stored);
    if (beat->adopts)
        saved_rooms_adopt(db, beat->self.id, beat->number, keep_room, beat);
    beat->rooms_are_moving = saved_rooms_are_moving(db);
    nodes_list(db, &beat->nodes);
}

static void open_rooms(struct server *server, const struct adopted_room *rooms)
{
    for (const struct adopted_room *room = rooms; room; room = room->next) {
        enum restore_cause cause = room->released ? RESTORE_AFTER_UPGRADE : RESTORE_AFTER_FAILOVER;
        struct error error;

        if (!hub_restore_room(server->hub, room->value.data, room->value.length, cause, &error))
            log_event("room-lost", NULL, NULL, "room", room->code, "why", error.text, NULL);
        else if (room->code[0])
            log_event("room-adopted", NULL, NULL, "room", room->code, NULL);
    }
}

static void start_afresh(struct cluster *cluster, const struct node *self)
{
    log_note("the other nodes took this one for dead, and have its rooms; it joins them afresh");
    evacuation_discard(cluster);
    node_links_close(&cluster->links);
    liveness_forget_peers(cluster); /* for their summaries are old */
    cluster->self = *self;
    cluster->server->node = self->id;
}

static void beat_stored(void *context, struct job *base, bool ok)
{
    struct server *server = context;
    struct cluster *cluster = server->cluster;
    const struct heartbeat *beat = (struct heartbeat *)base;

    cluster->beating = false;
    if (!ok || server->stopping) {
        cluster->moving = cluster->releasing; /* nothing else is worth waiting for */
        return;
    }
    hub_set_time(server->hub, clock_ms());
    if (beat->was_removed)
        start_afresh(cluster, &beat->self);
    if (update_peers(cluster, &beat->nodes))
        cluster->renewed_at = beat->began_at;
    cluster->last_beat = beat->number;
    cluster->moving = beat->rooms_are_moving || beat->sent_while_releasing || cluster->releasing;
    cluster->beat_due |= beat->rooms != NULL;
    open_rooms(server, beat->rooms);
}

static void release_beat(struct job *base)
{
    for (struct adopted_room *room = ((struct heartbeat *)base)->rooms, *next; room; room = next) {
        next = room->next;
        buffer_free(&room->value);
        free(room);
    }
}

/* The second rule. The database checks the age of the heartbeat, as it removes the node. */
static bool may_give_up(const struct peer *peer)
{
    const struct cluster *cluster = peer->cluster;
    bool knew_this_node = peer->pinged_at || peer->node.seen_at > cluster->self.joined_at + DEAD_MS;

    return clock_ms() - time_later(peer->pinged_at, cluster->server->started_at) > DEAD_MS &&
           clock_ms() - cluster->renewed_at < LEASE_MS && (knew_this_node || peer->refused);
}

void liveness_beat(struct cluster *cluster)
{
    static const struct job_kind kind = {
        .writes = true, .work = store_beat, .done = beat_stored, .release = release_beat};
    struct server *server = cluster->server;
    struct heartbeat *beat = cluster->beating ? NULL : calloc(1, sizeof *beat);

    if (!beat)
        return;
    beat->job = (struct job){.kind = &kind, .is_login = true}; /* so it goes before other writes */
    beat->number = ++cluster->beats;
    beat->last_stored = cluster->last_beat;
    beat->began_at = clock_ms();
    beat->self = cluster->self;
    beat->self.drained = server->drained;
    beat->spare_id = random_id();
    beat->adopts =
        !server->upgrade && !cluster->releasing && (!server->drained || !peers_any_active(server));
    beat->sent_while_releasing = cluster->releasing;
    for (struct peer *peer = cluster->peers; peer; peer = peer->next) {
        peer->given_up |= may_give_up(peer);
        if (peer->given_up)
            beat->given_up[beat->given_up_count++] = peer->node.id;
    }
    cluster->beating = true;
    cluster->beat_due = false;
    db_worker_submit(server->worker, &beat->job);
}

static bool may_run(const struct cluster *cluster)
{
    int64_t since = clock_ms() - LEASE_MS;

    for (const struct peer *peer = cluster->peers; peer; peer = peer->next)
        if (peer->confirmed_us / US_PER_MS <= since)
            return cluster->renewed_at > since;
    return true;
}

void liveness_update_hold(struct cluster *cluster)
{
    if (cluster->held != may_run(cluster))
        return;
    cluster->held = !cluster->held;
    log_event(cluster->held ? "node-held" : "node-released", NULL, NULL, NULL);
    if (cluster->held)
        hub_announce(cluster->server->hub,
                     "This machine is cut off from the rest of the server, so play must wait.");
}
