#include "server/jobs/daily_queue.h"

#include <stdlib.h>
#include <time.h>

#include "base/log.h"
#include "base/text.h"
#include "server/records/dailies.h"
#include "server/records/players.h"

struct run_job {
    struct job job;
    char key[FINGERPRINT_SIZE];
    int day;
    struct daily_result result;
    struct buffer replay;
};

static void store_run(struct db *db, struct job *base)
{
    struct run_job *job = (struct run_job *)base;

    dailies_end_try(db, job->day, players_by_key(db, job->key), job->result, &job->replay);
}

static void run_delayed(void *context, struct job *job)
{
    (void)context;
    (void)job;
    log_note("a daily score waits for the database");
}

static void release_run(struct job *base)
{
    buffer_free(&((struct run_job *)base)->replay);
}

void daily_queue_add(struct server *server, const struct round_report *report)
{
    static const struct job_kind kind = {.writes = true,
                                         .work = store_run,
                                         .retried = true,
                                         .delayed = run_delayed,
                                         .release = release_run};
    struct run_job *job = report->first_try ? calloc(1, sizeof *job) : NULL;
    struct replay stamped = *report->replay;
    struct error error;

    if (!job)
        return;
    *job = (struct run_job){.job.kind = &kind, .day = report->day, .result = report->daily};
    text_copy(job->key, sizeof job->key, report->seats[CHALLENGER].key);
    stamped.played_at = (uint64_t)time(NULL);
    if (!replay_encode(&stamped, &job->replay, &error))
        buffer_free(&job->replay);
    db_worker_submit(server->worker, &job->job);
}
