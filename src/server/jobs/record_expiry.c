#include "server/jobs/record_expiry.h"

#include <stdlib.h>
#include <time.h>

#include "base/log.h"
#include "base/time_units.h"
#include "server/records/players.h"

struct expiry_job {
    struct job job;
    int64_t visitor;       /* or 0 */
    int64_t unseen_before; /* or 0, to delete none */
    int deleted;
};

static void expire(struct db *db, struct job *base)
{
    struct expiry_job *job = (struct expiry_job *)base;

    if (job->visitor)
        players_note_visit(db, job->visitor);
    if (job->unseen_before)
        job->deleted = players_expire(db, job->unseen_before);
}

static void expired(void *context, struct job *base, bool ok)
{
    struct server *server = context;
    int deleted = ((struct expiry_job *)base)->deleted;

    if (ok && deleted > 0)
        log_note("unused records expired: %d", deleted);
    if (ok && deleted == PLAYERS_EXPIRED_AT_ONCE && !server->stopping)
        record_expiry_run(server);
}

static void submit(struct server *server, int64_t visitor, bool deletes)
{
    static const struct job_kind kind = {.writes = true, .work = expire, .done = expired};
    struct expiry_job *job = calloc(1, sizeof *job);
    int days = server->config.expire_days;

    if (!job)
        return;
    *job = (struct expiry_job){{.kind = &kind}, .visitor = visitor};
    if (deletes && days > 0) {
        server->expired_at = time(NULL);
        job->unseen_before = server->expired_at - (int64_t)days * DAY_SECONDS;
    }
    db_worker_submit(server->worker, &job->job);
}

void record_expiry_note_visit(struct server *server, int64_t player)
{
    submit(server, player, time(NULL) - server->expired_at > HOUR_SECONDS);
}

void record_expiry_run(struct server *server)
{
    if (server->config.expire_days > 0)
        submit(server, 0, true);
}
