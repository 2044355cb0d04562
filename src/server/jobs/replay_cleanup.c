#include "server/jobs/replay_cleanup.h"

#include <stdlib.h>

#include "server/records/rounds.h"

struct cleanup_job {
    struct job job;
    int max_replays;
    bool has_more;
};

static void drop_some(struct db *db, struct job *base)
{
    struct cleanup_job *job = (struct cleanup_job *)base;

    job->has_more = rounds_drop_replays(db, job->max_replays);
}

static void dropped(void *context, struct job *base, bool ok)
{
    struct server *server = context;

    server->dropping_replays = false;
    if (ok && ((struct cleanup_job *)base)->has_more)
        replay_cleanup_start(server);
}

void replay_cleanup_start(struct server *server)
{
    static const struct job_kind kind = {.writes = true, .work = drop_some, .done = dropped};

    if (server->dropping_replays || server->stopping)
        return;

    struct cleanup_job *job = calloc(1, sizeof *job);

    if (!job)
        return;
    job->job.kind = &kind;
    job->max_replays = server->config.max_replays;
    server->dropping_replays = true;
    db_worker_submit(server->worker, &job->job);
}
