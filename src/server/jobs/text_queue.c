#include "server/jobs/text_queue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/ini_change.h"
#include "base/text.h"
#include "server/records/texts.h"

struct text_job {
    struct job job;
    char key[FINGERPRINT_SIZE];
    struct buffer change;  /* empty to set the text aside */
    struct user_text text; /* its name; and once the job is done, the rest */
    bool refused;
};

static void store(struct db *db, struct job *base)
{
    struct text_job *job = (struct text_job *)base;

    if (job->change.length == 0)
        texts_set_aside(db, job->key, &job->text);
    else
        job->refused = !texts_change(db, job->key, &job->change, &job->text);
}

static void notify(struct connection *connection, const char *what, const char *name)
{
    char text[CHAT_SIZE];

    snprintf(text, sizeof text, "The server %s your %s.", what, name);
    if (connection)
        connection_notify(connection, text);
}

static void delayed(void *server, struct job *base)
{
    notify(connection_find(server, base->requester),
           "has trouble with its disk, and will keep trying to save",
           ((struct text_job *)base)->text.name);
}

static void stored(void *context, struct job *base, bool ok);

static void release(struct job *base)
{
    buffer_free(&((struct text_job *)base)->change);
}

static const struct job_kind job_kind = {.writes = true,
                                         .work = store,
                                         .done = stored,
                                         .retried = true,
                                         .delayed = delayed,
                                         .release = release};

/* The last job for this text that has not been started. `count` gets how many the key has. */
static struct text_job *find_waiting(struct server *server, const char *key, const char *name,
                                     int *count)
{
    struct text_job *last = NULL;

    *count = 0;
    for (struct job *base = NULL; (base = db_worker_next_waiting(server->worker, base)) != NULL;) {
        struct text_job *job = (struct text_job *)base;

        if (base->kind != &job_kind || strcmp(job->key, key) != 0)
            continue;
        if (strcmp(job->text.name, name) == 0)
            last = job;
        ++*count;
    }
    return last;
}

static void stored(void *context, struct job *base, bool ok)
{
    struct server *server = context;
    struct text_job *job = (struct text_job *)base;
    int count;

    if (!ok || job->refused)
        notify(connection_find(server, base->requester), "could not save", job->text.name);
    /* This result would undo, in a client's copy, a change that is still on its way. */
    if (!ok || find_waiting(server, job->key, job->text.name, &count))
        return;
    for (struct connection *it = server->connections; it; it = it->next)
        if (it->state == CONNECTION_CLIENT && strcmp(it->identity.key, job->key) == 0)
            connection_send(it, &(struct message){MESSAGE_USER_TEXT, .user_text = job->text});
}

static struct job *make_job(const struct connection *connection, const struct user_text *request)
{
    struct text_job *job = calloc(1, sizeof *job);

    if (!job)
        return NULL;
    job->job = (struct job){.kind = &job_kind, .requester = connection->serial};
    text_copy(job->key, sizeof job->key, connection->identity.key);
    text_copy(job->text.name, sizeof job->text.name, request->name);
    buffer_add(&job->change, request->text, (size_t)request->length);
    if (!job->change.failed)
        return &job->job;
    free(job);
    return NULL;
}

/*
 * A change joins one that is still waiting, and a key has only so many jobs: the queue is bounded.
 */
static bool submit(struct connection *connection, const struct user_text *request)
{
    int count;
    struct text_job *last =
        find_waiting(connection->server, connection->identity.key, request->name, &count);
    size_t length = (size_t)request->length;

    if (last && last->change.length > 0 && length > 0 &&
        last->change.length + length <= USER_TEXT_MAX) {
        buffer_add(&last->change, request->text, length);
        return !last->change.failed;
    }

    struct job *job = count < USER_TEXT_COUNT ? make_job(connection, request) : NULL;

    if (job)
        db_worker_submit(connection->server->worker, job);
    return job != NULL;
}

static void cancel_deferred(struct connection *connection, const struct user_text *request)
{
    struct text_job *job = (struct text_job *)connection->logout_job;

    if (job && (request->deferred || strcmp(job->text.name, request->name) == 0)) {
        release(&job->job);
        free(job);
        connection->logout_job = NULL;
    }
}

static bool take(struct connection *connection, const struct user_text *request)
{
    if (request->length > 0 && !ini_change_is_valid(request->text, (size_t)request->length))
        return false;
    cancel_deferred(connection, request);
    if (!request->deferred)
        return submit(connection, request);
    connection->logout_job = make_job(connection, request);
    return connection->logout_job != NULL;
}

void text_queue_add(struct connection *connection, const struct user_text *request)
{
    if (connection->identity.key[0] && !take(connection, request))
        notify(connection, "could not save", request->name);
}
