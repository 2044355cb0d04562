#include "server/login/first_key.h"

#include <stdlib.h>

#include "base/text.h"
#include "server/records/players.h"

struct key_job {
    struct job job;
    char given[FINGERPRINT_SIZE], first[FINGERPRINT_SIZE];
};

static void read_key(struct db *db, struct job *base)
{
    players_resolve_key(db, ((struct key_job *)base)->first);
}

static void key_read(void *server, struct job *base, bool ok)
{
    const struct key_job *job = (struct key_job *)base;
    struct connection *connection = connection_find(server, base->requester);

    if (connection)
        text_copy(connection->first_key, sizeof connection->first_key,
                  ok ? job->first : job->given);
}

void first_key_look_up(struct connection *connection, const char *key)
{
    static const struct job_kind kind = {.work = read_key, .done = key_read};
    struct key_job *job = calloc(1, sizeof *job);

    if (!job) {
        text_copy(connection->first_key, sizeof connection->first_key, key);
        return;
    }
    job->job = (struct job){.kind = &kind, .requester = connection->serial, .is_login = true};
    text_copy(job->given, sizeof job->given, key);
    text_copy(job->first, sizeof job->first, key);
    db_worker_submit(connection->server->worker, &job->job);
}
