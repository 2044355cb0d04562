/*
 * The threads that do all the database's work, so that a slow, full or locked disk never holds up a
 * tick. One writes, one reads, and one only reads for logins. Everything here, but a job's `work`,
 * runs on the loop's thread.
 */
#ifndef BOOM_SERVER_RECORDS_DB_WORKER_H
#define BOOM_SERVER_RECORDS_DB_WORKER_H

#include <event2/event.h>
#include <stdbool.h>

#include "server/records/db.h"

struct job;

struct job_kind {
    bool writes;
    /*
     * It is tried again, in order with the other such jobs, for as long as the database fails in a
     * way that may pass, and is stored exactly once.
     */
    bool retried;
    /* On one of the worker's threads, in a transaction: it may touch nothing but the job. */
    void (*work)(struct db *db, struct job *job);
    /* Optional. `ok` is whether the transaction was committed. */
    void (*done)(void *context, struct job *job, bool ok);
    /* Optional, for a retried job: called once, when it begins to wait. */
    void (*delayed)(void *context, struct job *job);
    /* Optional: frees what the job points to. */
    void (*release)(struct job *job);
};

/* The first member of a larger struct from calloc(), which the worker frees when it is done. */
struct job {
    const struct job_kind *kind;
    uint64_t requester; /* unless 0, its reads come after its writes that are not retried ones */
    bool is_login;      /* it waits for no other reads, and for no write that has not begun */
    /*
     * `work` is skipped if a write with this id is stored already, as when the answer to a commit
     * was lost. A retried job that has none is given a random one.
     */
    int64_t write_id;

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

/* The next retried job (NULL to begin) that has not been started, and so may be changed. */
struct job *db_worker_next_waiting(struct db_worker *worker, struct job *previous);

/* How many retried jobs are not yet done; and why the database is failing, or NULL. */
int db_worker_backlog(const struct db_worker *worker);
const char *db_worker_error(const struct db_worker *worker);

/* How many transactions have failed, retries included. */
uint64_t db_worker_failures(const struct db_worker *worker);

/* Gives every job its last try, and frees the worker. */
void db_worker_stop(struct db_worker *worker);

#endif
