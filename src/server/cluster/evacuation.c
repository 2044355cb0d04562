#include "server/cluster/evacuation.h"

#include <stdlib.h>

#include "base/log.h"
#include "hub/directory.h"
#include "server/records/saved_rooms.h"

void evacuation_discard(struct cluster *cluster)
{
    struct server *server = cluster->server;

    server->rooms_are_final = true;
    for (struct connection *it = server->connections; it; it = it->next) {
        if (it->state == CONNECTION_BOT)
            connection_dismiss(it, "The ladder is moving to another machine.");
        else if (it->state == CONNECTION_CLIENT || it->state == CONNECTION_LOGIN)
            connection_restart(it, "rooms moved");
    }
    connections_reap(server);
    hub_clear(server->hub);
    server->rooms_are_final = false;
}

struct node_job {
    struct job job;
    int64_t node;
};

/* These are retried jobs, and so come after the saves that are waiting. */
static struct node_job *make_job(const struct cluster *cluster, const struct job_kind *kind)
{
    struct node_job *job = malloc(sizeof *job);

    if (job)
        *job = (struct node_job){{.kind = kind}, cluster->self.id};
    return job;
}

static void release_rooms(struct db *db, struct job *base)
{
    saved_rooms_release(db, ((struct node_job *)base)->node);
}

static void rooms_released(void *context, struct job *base, bool ok)
{
    struct server *server = context;

    (void)base;
    (void)ok;
    server->cluster->releasing = false;
    peers_tell(server, NEWS_ROOMS, NULL, "");
}

void evacuation_check(struct cluster *cluster)
{
    static const struct job_kind kind = {
        .writes = true, .work = release_rooms, .done = rooms_released, .retried = true};
    struct server *server = cluster->server;

    if (!server->drained || cluster->moving || cluster->held || hub_is_empty(server->hub) ||
        !peers_any_active(server) || db_worker_error(server->worker))
        return;

    struct node_job *job = make_job(cluster, &kind);

    if (!job)
        return;
    log_note("moving the rooms to another node");
    cluster->releasing = cluster->moving = true;
    hub_set_time(server->hub, clock_ms());
    hub_save_rooms(server->hub);
    evacuation_discard(cluster);
    db_worker_submit(server->worker, &job->job);
}

static void remove_node(struct db *db, struct job *base)
{
    nodes_remove(db, ((struct node_job *)base)->node, 0);
}

void evacuation_leave(struct cluster *cluster)
{
    static const struct job_kind kind = {.writes = true, .work = remove_node, .retried = true};
    struct node_job *job = make_job(cluster, &kind);

    if (job)
        db_worker_submit(cluster->server->worker, &job->job);
}
