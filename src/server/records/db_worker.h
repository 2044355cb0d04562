/*
 * The clerk does all the database's work on a thread of its own, so that a slow, full or locked
 * disk never holds up a tick. Everything here, but a job's `work`, runs on the loop's thread.
 */
#ifndef BOOM_SERVER_RECORDS_DB_WORKER_H
#define BOOM_SERVER_RECORDS_DB_WORKER_H

#include <event2/event.h>
#include <stdbool.h>

#include "server/records/db.h"

struct job;

struct job_kind {
    bool writes;
    /* On the clerk's thread, in a transaction: it may touch nothing but the job. */
    void (*work)(struct db *db, struct job *job);
    /* Optional. `ok` is whether the transaction was committed. */
    void (*done)(void *context, struct job *job, bool ok);
    /*
     * If there is this, the job is patient: while the disk refuses it, it waits its turn among the
     * other patient ones and is tried again. This is called once, when it begins to wait.
     */
    void (*delayed)(void *context, struct job *job);
    /* Optional: frees what the job points to. */
    void (*release)(struct job *job);
};

/* The first member of a larger struct from calloc(), which the clerk frees when it is done. */
struct job {
    const struct job_kind *kind;
    uint64_t asker; /* for the caller's own use */

    struct job *next;
    bool ok, may_recover, warned;
    struct error error;
};

struct db_worker;

/* Has the use of an open database until db_worker_stop(). `context` is for the jobs' hooks. */
struct db_worker *db_worker_start(struct db *db, struct event_base *base, void *context,
                                  struct error *error);

/* Hooks are never called from in here, unless the job is delayed at once or its queue is full. */
void db_worker_submit(struct db_worker *worker, struct job *job);

/* The patient job after `previous` (NULL to begin) that has not been started, and may be changed.
 */
struct job *db_worker_next_waiting(struct db_worker *worker, struct job *previous);

/* How many patient jobs are not yet done, and what is wrong with the disk, or NULL. */
int db_worker_backlog(const struct db_worker *worker);
const char *db_worker_trouble(const struct db_worker *worker);

/* Gives every job its last try, and frees the clerk. */
void db_worker_stop(struct db_worker *worker);

#endif
