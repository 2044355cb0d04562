#include "server/queries/query.h"

#include <stdlib.h>
#include <string.h>

enum { QUERIES_AT_ONCE = 4 }; /* for one connection */

static void work(struct db *db, struct job *job)
{
    struct query *query = (struct query *)job;

    query->refusal = query->type->run(db, query);
}

static void done(void *server, struct job *job, bool ok)
{
    struct query *query = (struct query *)job;
    struct connection *connection = connection_find(server, job->requester);
    const char *refusal = ok ? query->refusal : NO_RECORDS_TEXT;

    query->requester.connection = connection;
    if (!refusal && query->type->committed)
        query->type->committed(server, query);
    if (!connection)
        return;
    connection->queries--;
    if (refusal)
        query->requester.refuse(&query->requester, refusal);
    else
        query->type->answer(query);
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
    struct query *copy = connection->queries < QUERIES_AT_ONCE ? malloc(query->type->size) : NULL;

    if (!copy) {
        query->requester.refuse(&query->requester, NO_RECORDS_TEXT);
        return;
    }
    memcpy(copy, query, query->type->size);
    copy->job = (struct job){.kind = query->type->writes ? &writing : &reading,
                             .requester = connection->serial};
    connection->queries++;
    db_worker_submit(connection->server->worker, &copy->job);
}

const char *query_why_no_record(const struct query *query)
{
    return query->requester.key[0] ? "This key has no record here."
                                   : "Guests have no record. Connect with an SSH key to keep one.";
}
