#include "server/jobs/title_queue.h"

#include <stdlib.h>
#include <time.h>

#include "base/log.h"
#include "base/text.h"
#include "server/records/cup_results.h"

struct cup_job {
    struct job job;
    struct cup cup;
    int64_t finished_at;
};

static void write_cup(struct db *db, struct job *base)
{
    struct cup_job *job = (struct cup_job *)base;

    cup_results_store(db, &job->cup, job->finished_at);
}

static void cup_written(void *context, struct job *base, bool ok)
{
    const struct cup *cup = &((struct cup_job *)base)->cup;

    (void)context;
    log_event(ok ? "cup-recorded" : "cup-lost", NULL, NULL, "cup", cup->code, "champion",
              cup->entrants[cup->champion].name, NULL);
}

void title_queue_add_cup(struct server *server, const struct cup *cup)
{
    static const struct job_kind kind = {
        .writes = true, .work = write_cup, .done = cup_written, .retried = true};
    struct cup_job *job = calloc(1, sizeof *job);

    if (!job) {
        log_note("out of memory, so %s is not recorded", cup->code);
        return;
    }
    *job = (struct cup_job){{.kind = &kind}, *cup, time(NULL)};
    db_worker_submit(server->worker, &job->job);
}

struct title_job {
    struct job job;
    char key[FINGERPRINT_SIZE];
    int64_t id;
    struct won_title title;
};

static void write_title(struct db *db, struct job *base)
{
    struct title_job *job = (struct title_job *)base;

    titles_store_tournament(db, job->key, job->id, &job->title);
}

void title_queue_add_tournament(struct server *server, const struct round_report *report)
{
    static const struct job_kind kind = {.writes = true, .work = write_title, .retried = true};
    int64_t id = (int64_t)((report->id ? report->id : server_random()) >> 1);

    for (int seat = 0; seat < report->seat_count; seat++) {
        const struct round_seat *it = &report->seats[seat];
        struct title_job *job;

        if (!(report->champions >> seat & 1) || !it->key[0] || it->abandoned ||
            !(job = calloc(1, sizeof *job)))
            continue;
        *job = (struct title_job){
            {.kind = &kind},
            .id = id,
            .title = {.players = report->seat_count, .won_at = (uint64_t)time(NULL)}};
        text_copy(job->key, sizeof job->key, it->key);
        text_copy(job->title.name, sizeof job->title.name, report->public_title);
        db_worker_submit(server->worker, &job->job);
    }
}
