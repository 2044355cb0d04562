#include "server/records/db_worker.h"

#include <event2/util.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/log.h"
#include "base/thread.h"
#include "server/records/write_ids.h"

enum { IN_FLIGHT_MAX = 1024, BACKLOG_MAX = 8192, RETRY_SECONDS = 2 };

enum { WRITER, READER, LOGIN_READER, THREAD_COUNT };

struct queue {
    struct job *first, *last;
    int count;
};

/* A thread with its own connection. The worker's lock guards the queues and `current`. */
struct db_thread {
    struct db_worker *worker;
    struct db *db;
    pthread_t id;
    bool started;
    pthread_cond_t has_work;
    struct queue logins, others;
    const struct job *current;
};

struct db_worker {
    struct db_thread threads[THREAD_COUNT];
    int wake_pipe[2]; /* by which the threads wake the loop */

    pthread_mutex_t lock; /* guards this group */
    struct queue finished;
    bool quitting;

    void *context; /* the rest is the loop's alone */
    struct event *wake_event, *retry;
    int in_flight;
    /* Retried jobs run one at a time, so that they are written in order. */
    struct queue retried;
    struct job *current_retried;
    bool stopping;
    bool failing, writes_failing;
    struct error last_error;
    uint64_t failures;
};

static void push(struct queue *queue, struct job *job)
{
    job->next = NULL;
    *(queue->count++ ? &queue->last->next : &queue->first) = job;
    queue->last = job;
}

static struct job *pop(struct queue *queue)
{
    struct job *job = queue->first;

    if (job) {
        queue->first = job->next;
        queue->count--;
    }
    return job;
}

static void do_job(struct db *db, struct job *job)
{
    db_begin(db, job->kind->writes);
    if (!job->write_id || write_ids_claim(db, job->write_id))
        job->kind->work(db, job);
    job->ok = db_end(db);
    job->may_recover = db_may_recover(db);
    if (!job->ok)
        error_set(&job->error, "%s", db_error(db));
}

static void *work(void *argument)
{
    struct db_thread *thread = argument;
    struct db_worker *worker = thread->worker;

    pthread_mutex_lock(&worker->lock);
    while (!worker->quitting) {
        struct job *job = pop(thread->logins.first ? &thread->logins : &thread->others);

        thread->current = job;
        if (!job) {
            pthread_cond_wait(&thread->has_work, &worker->lock);
            continue;
        }
        pthread_mutex_unlock(&worker->lock);
        do_job(thread->db, job);
        pthread_mutex_lock(&worker->lock);
        push(&worker->finished, job);
        /* If the pipe is full, the loop is about to wake anyway. */
        file_write_all(worker->wake_pipe[1], "", 1);
    }
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

static bool must_follow(const struct job *job, const struct job *earlier)
{
    return earlier && job->requester && earlier->requester == job->requester &&
           !earlier->kind->retried;
}

static int choose_thread(const struct db_worker *worker, const struct job *job)
{
    const struct db_thread *writer = &worker->threads[WRITER];

    if (job->kind->writes || must_follow(job, writer->current))
        return WRITER;
    for (const struct job *earlier = writer->others.first; earlier; earlier = earlier->next)
        if (must_follow(job, earlier))
            return WRITER;
    return job->is_login ? LOGIN_READER : READER;
}

static void enqueue(struct db_worker *worker, struct job *job)
{
    worker->in_flight++;
    pthread_mutex_lock(&worker->lock);

    struct db_thread *thread = &worker->threads[choose_thread(worker, job)];

    push(job->is_login ? &thread->logins : &thread->others, job);
    pthread_cond_signal(&thread->has_work);
    pthread_mutex_unlock(&worker->lock);
}

static void finish(struct db_worker *worker, struct job *job)
{
    if (job->kind->done)
        job->kind->done(worker->context, job, job->ok);
    if (job->kind->release)
        job->kind->release(job);
    free(job);
}

static void try_next(struct db_worker *worker)
{
    if (!worker->current_retried && (worker->current_retried = pop(&worker->retried)) != NULL)
        enqueue(worker, worker->current_retried);
}

static void warn(struct db_worker *worker, struct job *job)
{
    if (!job->warned && job->kind->delayed)
        job->kind->delayed(worker->context, job);
    job->warned = true;
}

/* Logs a change of health, and not each job that fails in the same way. */
static void log_health(struct db_worker *worker, const struct job *job)
{
    if (!job->ok && (!worker->failing || strcmp(worker->last_error.text, job->error.text) != 0))
        log_event("database-error", NULL, NULL, "error", job->error.text, NULL);
    if (job->kind->writes)
        worker->writes_failing = !job->ok;
    if (job->ok && worker->failing && !worker->writes_failing)
        log_event("database-recovered", NULL, NULL, NULL);
    worker->failures += !job->ok;
    if (!job->ok)
        worker->last_error = job->error;
    worker->failing = !job->ok || worker->writes_failing;
}

static void schedule_retry(struct db_worker *worker)
{
    warn(worker, worker->current_retried);
    for (struct job *job = worker->retried.first; job; job = job->next)
        warn(worker, job);
    evtimer_add(worker->retry, &(struct timeval){.tv_sec = RETRY_SECONDS});
}

static void give_up(struct db_worker *worker)
{
    log_note("%d records could not be written: %s", db_worker_backlog(worker),
             worker->last_error.text);
    for (struct job *job; (job = pop(&worker->retried)) != NULL;)
        finish(worker, job);
}

static void collect(struct db_worker *worker, struct job *job)
{
    worker->in_flight--;
    log_health(worker, job);
    if (job == worker->current_retried && !job->ok && job->may_recover) {
        if (!worker->stopping) {
            schedule_retry(worker);
            return;
        }
        give_up(worker);
    }
    if (job == worker->current_retried)
        worker->current_retried = NULL;
    finish(worker, job);
    try_next(worker);
}

static void on_wake(evutil_socket_t fd, short what, void *argument)
{
    struct db_worker *worker = argument;
    char bytes[64];

    (void)what;
    while (read(fd, bytes, sizeof bytes) == sizeof bytes)
        continue;
    pthread_mutex_lock(&worker->lock);

    struct queue finished = worker->finished;

    worker->finished = (struct queue){0};
    pthread_mutex_unlock(&worker->lock);
    for (struct job *job; (job = pop(&finished)) != NULL;)
        collect(worker, job);
}

static void on_retry(evutil_socket_t fd, short what, void *argument)
{
    struct db_worker *worker = argument;

    (void)fd;
    (void)what;
    enqueue(worker, worker->current_retried);
}

void db_worker_submit(struct db_worker *worker, struct job *job)
{
    if (!job->kind->retried && !job->is_login && worker->in_flight >= IN_FLIGHT_MAX) {
        finish(worker, job);
    } else if (!job->kind->retried) {
        enqueue(worker, job);
    } else if (worker->retried.count == BACKLOG_MAX) {
        log_event("database-error", NULL, NULL, "error", "too much is waiting to be written", NULL);
        finish(worker, job);
    } else {
        if (!job->write_id)
            evutil_secure_rng_get_bytes(&job->write_id, sizeof job->write_id);
        if (worker->current_retried && worker->current_retried->warned)
            warn(worker, job);
        push(&worker->retried, job);
        try_next(worker);
    }
}

struct job *db_worker_next_waiting(struct db_worker *worker, struct job *previous)
{
    return previous ? previous->next : worker->retried.first;
}

int db_worker_backlog(const struct db_worker *worker)
{
    return worker->retried.count + (worker->current_retried != NULL);
}

uint64_t db_worker_failures(const struct db_worker *worker)
{
    return worker->failures;
}

const char *db_worker_error(const struct db_worker *worker)
{
    return worker->failing ? worker->last_error.text : NULL;
}

static void stop_thread(struct db_thread *thread)
{
    pthread_mutex_lock(&thread->worker->lock);
    thread->worker->quitting = true;
    pthread_cond_signal(&thread->has_work);
    pthread_mutex_unlock(&thread->worker->lock);
    pthread_join(thread->id, NULL);
}

static void db_worker_free(struct db_worker *worker)
{
    for (int i = 0; i < THREAD_COUNT; i++) {
        if (worker->threads[i].started)
            stop_thread(&worker->threads[i]);
        if (i != WRITER)
            db_close(worker->threads[i].db);
        pthread_cond_destroy(&worker->threads[i].has_work);
    }
    if (worker->wake_event)
        event_free(worker->wake_event);
    if (worker->retry)
        event_free(worker->retry);
    close(worker->wake_pipe[0]);
    close(worker->wake_pipe[1]);
    pthread_mutex_destroy(&worker->lock);
    free(worker);
}

static bool start_threads(struct db_worker *worker, struct db *db, struct error *error)
{
    for (int i = 0; i < THREAD_COUNT; i++) {
        struct db_thread *thread = &worker->threads[i];

        thread->worker = worker;
        thread->db = i == WRITER ? db : db_open_another(db, error);
        if (!thread->db)
            return false;
        thread->started = thread_start(&thread->id, work, thread);
        if (!thread->started)
            return error_system(error, "cannot start the database's thread");
    }
    return true;
}

struct db_worker *db_worker_start(struct db *db, struct event_base *base, void *context,
                                  struct error *error)
{
    struct db_worker *worker = calloc(1, sizeof *worker);

    if (!worker || pipe(worker->wake_pipe) != 0) {
        error_system(error, "cannot start the database's thread");
        free(worker);
        return NULL;
    }
    worker->context = context;
    pthread_mutex_init(&worker->lock, NULL);
    for (int i = 0; i < THREAD_COUNT; i++)
        pthread_cond_init(&worker->threads[i].has_work, NULL);
    evutil_make_socket_nonblocking(worker->wake_pipe[0]);
    evutil_make_socket_nonblocking(worker->wake_pipe[1]);
    worker->wake_event =
        event_new(base, worker->wake_pipe[0], EV_READ | EV_PERSIST, on_wake, worker);
    worker->retry = evtimer_new(base, on_retry, worker);
    if (!worker->wake_event || !worker->retry || event_add(worker->wake_event, NULL) != 0)
        error_system(error, "cannot start the database's thread");
    else if (start_threads(worker, db, error))
        return worker;
    db_worker_free(worker);
    return NULL;
}

void db_worker_stop(struct db_worker *worker)
{
    worker->stopping = true;
    if (evtimer_pending(worker->retry, NULL))
        enqueue(worker, worker->current_retried);
    while (worker->in_flight > 0) {
        poll(&(struct pollfd){worker->wake_pipe[0], POLLIN, 0}, 1, -1);
        on_wake(worker->wake_pipe[0], EV_READ, worker);
    }
    db_worker_free(worker);
}
