#include "server/cluster/cluster.h"

#include <stdlib.h>
#include <sys/socket.h>

#include "base/time_units.h"
#include "server/cluster/arrivals.h"
#include "server/cluster/evacuation.h"
#include "server/cluster/liveness.h"
#include "server/cluster/news.h"
#include "server/cluster/peer_links.h"
#include "server/cluster/routing.h"
#include "server/jobs/reload.h"
#include "server/records/db_listener.h"

enum { HEARTBEAT_MS = SECOND_MS - CLUSTER_TICK_MS / 2 };

static void on_call(evutil_socket_t listener, short what, void *argument)
{
    struct cluster *cluster = argument;
    int fd = accept(listener, NULL, NULL);

    (void)what;
    if (fd >= 0)
        peer_links_answer(cluster, fd);
    else
        event_del(cluster->listener); /* until the next tick, or the loop might spin */
}

static void on_tick(evutil_socket_t fd, short what, void *argument)
{
    struct cluster *cluster = argument;

    (void)fd;
    (void)what;
    for (struct peer *peer = cluster->peers; peer; peer = peer->next) {
        peer_check_link(peer);
        peer_ping(peer);
    }
    cluster->beat_due |= cluster->moving || clock_ms() - cluster->renewed_at >= HEARTBEAT_MS;
    event_add(cluster->listener, NULL);
    arrivals_check(cluster);
    routing_check(cluster);
    evacuation_check(cluster);
}

bool cluster_start(struct server *server, struct error *error)
{
    static const struct timeval tick = {.tv_usec = (suseconds_t)CLUSTER_TICK_MS * US_PER_MS};

    if (!server->options.cluster_address)
        return true;

    struct cluster *cluster = server->cluster = calloc(1, sizeof *cluster);

    if (!cluster)
        return error_system(error, "cannot join the cluster");
    cluster->server = server;
    cluster->links.base = server->base;
    cluster->beat_due = cluster->moving = true;
    cluster->tick = event_new(server->base, -1, EV_PERSIST, on_tick, cluster);
    cluster->listener =
        event_new(server->base, server->options.cluster, EV_READ | EV_PERSIST, on_call, cluster);
    if (!cluster->tick || !cluster->listener || event_add(cluster->tick, &tick) != 0 ||
        event_add(cluster->listener, NULL) != 0)
        return error_system(error, "cannot join the cluster");
    event_active(cluster->tick, EV_TIMEOUT, 0);
    cluster->notifications = db_listener_start(server->db, RELOAD_CHANNEL, server->base,
                                               news_take_notification, server, error);
    return cluster->notifications && liveness_join(cluster, server->options.cluster_address, error);
}

bool cluster_step(struct server *server)
{
    struct cluster *cluster = server->cluster;

    if (!cluster)
        return true;
    if (cluster->beat_due)
        liveness_beat(cluster);
    routing_step(cluster);
    liveness_update_hold(cluster);
    return !cluster->held;
}

void cluster_stop(struct server *server)
{
    if (!server->cluster)
        return;
    node_links_close(&server->cluster->links);
    if (!server->upgrading)
        evacuation_leave(server->cluster);
}

void cluster_free(struct server *server)
{
    struct cluster *cluster = server->cluster;

    if (!cluster)
        return;
    node_links_close(&cluster->links);
    liveness_forget_peers(cluster);
    db_listener_stop(cluster->notifications);
    if (cluster->tick)
        event_free(cluster->tick);
    if (cluster->listener)
        event_free(cluster->listener);
    free(cluster);
}
