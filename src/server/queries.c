#include "server/queries.h"

#include <stdlib.h>

#include "base/log.h"
#include "base/text.h"
#include "server/login.h"
#include "server/records/players.h"
#include "server/records/rounds.h"

enum { LOOKUPS_AT_ONCE = 4 };

struct lookup_job {
    struct job job;
    char key[FINGERPRINT_SIZE];
    struct lookup lookup;
    const char *error;
};

static void find_profile(struct db *db, struct lookup_job *job, int64_t own)
{
    struct lookup *lookup = &job->lookup;
    int64_t player = lookup->name[0] ? players_by_name(db, lookup->name) : own;

    if (!player)
        job->error = "Nobody has a record under that name.";
    players_read(db, player, &lookup->profile);
    if (player == own)
        rounds_list(db, player, &lookup->profile);
}

static void work(struct db *db, struct job *base)
{
    struct lookup_job *job = (struct lookup_job *)base;
    struct lookup *lookup = &job->lookup;
    int64_t own = players_by_key(db, job->key);

    if (lookup->kind == LOOKUP_LEADERS) {
        players_leaders(db, &lookup->leaders);
    } else if (!own && !lookup->name[0]) {
        job->error = job->key[0] ? "This key has no record here."
                                 : "Guests have no record. Connect with an SSH key to keep one.";
    } else if (lookup->kind == LOOKUP_PROFILE) {
        find_profile(db, job, own);
    } else if (lookup->kind == LOOKUP_FORGET) {
        players_forget(db, job->key);
    } else {
        rounds_replay(db, own, lookup->id, &lookup->replay);
        if (lookup->replay.length == 0 || lookup->replay.failed)
            job->error = "You have no such replay. The oldest make way for new ones.";
    }
}

static void done(void *context, struct job *base, bool ok)
{
    struct lookup_job *job = (struct lookup_job *)base;
    struct connection *connection = connection_find(context, base->requester);
    const char *error = ok ? job->error : LOOKUP_NO_RECORDS;

    if (!error && job->lookup.kind == LOOKUP_FORGET) {
        log_event("forget", connection ? connection->greeting.address : "", job->key, NULL);
        login_make_guests(context, job->key);
    }
    if (connection) {
        connection->jobs--;
        job->lookup.answer(connection, &job->lookup, error);
    }
}

static void release(struct job *base)
{
    buffer_free(&((struct lookup_job *)base)->lookup.replay);
}

void lookup_ask(struct connection *connection, const char *key, const struct lookup *lookup)
{
    static const struct job_kind reading = {.work = work, .done = done, .release = release};
    static const struct job_kind writing = {.writes = true, .work = work, .done = done};
    struct lookup_job *job = connection->jobs < LOOKUPS_AT_ONCE ? calloc(1, sizeof *job) : NULL;

    if (!job) {
        lookup->answer(connection, lookup, LOOKUP_NO_RECORDS);
        return;
    }
    job->job.kind = lookup->kind == LOOKUP_FORGET ? &writing : &reading;
    job->job.requester = connection->serial;
    job->lookup = *lookup;
    text_copy(job->key, sizeof job->key, key);
    connection->jobs++;
    db_worker_submit(connection->server->worker, &job->job);
}
