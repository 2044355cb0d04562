#include "server/jobs/round_queue.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/log.h"
#include "base/text.h"
#include "server/jobs/replay_cleanup.h"
#include "server/login/identity.h"
#include "server/records/rounds.h"

struct round_job {
    struct job job;
    char room[ROOM_CODE_SIZE];
    struct round_entry entry;
    int max_replays;
    bool has_old_replays;
    struct receipt receipts[MAX_PLAYERS];
};

static void store_round(struct db *db, struct job *base)
{
    struct round_job *job = (struct round_job *)base;

    job->has_old_replays = rounds_store(db, &job->entry, job->max_replays, job->receipts);
}

static void send_receipt(struct server *server, const char *key, struct receipt receipt)
{
    for (struct connection *it = server->connections; it; it = it->next) {
        if (it->state != CONNECTION_CLIENT || strcmp(it->identity.key, key) != 0)
            continue;
        connection_send(it, &(struct message){.type = MESSAGE_RECEIPT, .receipt = receipt});
        if (receipt.rated) {
            it->identity.rating = receipt.rating;
            identity_refresh(it);
        }
    }
}

static void round_delayed(void *context, struct job *base)
{
    struct round_job *job = (struct round_job *)base;

    for (int i = 0; i < job->entry.count; i++)
        send_receipt(context, job->entry.players[i].key, (struct receipt){0});
}

static void round_stored(void *context, struct job *base, bool ok)
{
    struct round_job *job = (struct round_job *)base;
    bool rated = false;

    if (!ok) {
        round_delayed(context, base);
        return;
    }
    for (int i = 0; i < job->entry.count; i++)
        rated |= job->receipts[i].rated;
    if (job->has_old_replays)
        replay_cleanup_start(context);
    log_event("recorded", NULL, NULL, "room", job->room, "rated", rated ? "yes" : "no", NULL);
    for (int i = 0; i < job->entry.count; i++)
        send_receipt(context, job->entry.players[i].key, job->receipts[i]);
}

static void release_round(struct job *base)
{
    buffer_free(&((struct round_job *)base)->entry.replay);
}

static void describe_round(struct round_entry *entry, const struct round_report *report)
{
    struct replay stamped = *report->replay;
    struct error error;

    text_copy(entry->map, sizeof entry->map, report->map);
    entry->played_at = time(NULL);
    entry->ticks = stamped.ticks;
    entry->seats = report->seat_count;
    entry->shared = report->shared && !report->unrated;
    entry->listed = report->listed;
    for (int seat = 0; seat < entry->seats; seat++) {
        struct listed_seat *it = &entry->listed_seats[seat];

        text_copy(it->key, sizeof it->key, report->seats[seat].key);
        text_copy(it->name, sizeof it->name, stamped.names[seat]);
        it->won = report->seats[seat].won;
    }
    stamped.played_at = (uint64_t)entry->played_at;
    if (!replay_encode(&stamped, &entry->replay, &error))
        buffer_free(&entry->replay);
}

void round_queue_add(struct server *server, const struct round_report *report)
{
    static const struct job_kind kind = {.writes = true,
                                         .work = store_round,
                                         .done = round_stored,
                                         .retried = true,
                                         .delayed = round_delayed,
                                         .release = release_round};
    struct round_entry entry = {0};

    rounds_take_seats(&entry, report);
    if (!report->rated || (entry.count == 0 && !report->listed))
        return;

    struct round_job *job = calloc(1, sizeof *job);

    if (!job)
        return;
    job->job.kind = &kind;
    job->job.write_id = (int64_t)report->id;
    job->entry = entry;
    job->max_replays = server->config.max_replays;
    text_copy(job->room, sizeof job->room, report->room);
    describe_round(&job->entry, report);
    db_worker_submit(server->worker, &job->job);
}
