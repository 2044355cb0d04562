#include "server/queries/query.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "server/jobs/reload.h"

enum { QUERIES_AT_ONCE = 4 }; /* for one connection */

static void work(struct db *db, struct job *job)
{
    struct query *query = (struct query *)job;

    query->refusal = query->type->run(db, query);
}

static void answer(struct server *server, struct query *query, const char *refusal)
{
    struct connection *connection = connection_find(server, query->job.requester);

    if (!connection)
        return;
    query->requester.connection = connection;
    connection->queries--;
    if (refusal)
        query->requester.refuse(&query->requester, refusal);
    else
        query->type->answer(query);
}

static void answer_reloaded(struct server *server, void *query)
{
    answer(server, query, NULL);
    free(query);
}

static struct query *copy_of(const struct query *query)
{
    struct query *copy = malloc(query->type->size);

    return copy ? memcpy(copy, query, query->type->size) : NULL;
}

/* A change is answered once it is in force on this node, so the requester's next step finds it. */
static void done(void *server, struct job *job, bool ok)
{
    struct query *query = (struct query *)job;
    const char *refusal = ok ? query->refusal : NO_RECORDS_TEXT;
    struct query *waiting = NULL;

    query->requester.connection = connection_find(server, job->requester);
    if (!refusal && query->type->committed)
        query->type->committed(server, query);
    if (!refusal && query->reloads) {
        waiting = copy_of(query);
        reload_start_then(server, query->reloads, waiting ? answer_reloaded : NULL, waiting);
    }
    if (!waiting)
        answer(server, query, refusal);
}

static void release(struct job *job)
{
    struct query *query = (struct query *)job;

    if (query->type->release)
        query->type->release(query);
}

void query_submit(const struct query *query)
{
    static const struct job_kind reading = {.work = work, .done = done, .release = release};
    static const struct job_kind writing = {
        .writes = true, .work = work, .done = done, .release = release};
    struct connection *connection = query->requester.connection;
    struct query *copy = connection->queries < QUERIES_AT_ONCE ? copy_of(query) : NULL;

    if (!copy) {
        query->requester.refuse(&query->requester, NO_RECORDS_TEXT);
        return;
    }
    copy->job = (struct job){.kind = query->type->writes ? &writing : &reading,
                             .requester = connection->serial};
    connection->queries++;
    db_worker_submit(connection->server->worker, &copy->job);
}

void query_note_change(struct db *db, struct query *query, unsigned reloads)
{
    assert(!query->type->release);
    query->reloads = reloads;
    reload_announce(db, reloads);
}

const char *query_why_no_record(const struct query *query)
{
    return query->requester.key[0] ? "This key has no record here."
                                   : "Guests have no record. Connect with an SSH key to keep one.";
}
