#include "server/records/db_worker.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"

enum { BACKLOG_MAX = 1024, RETRY_SECONDS = 2 };

struct queue {
    struct job *first, *last;
    int count;
};

struct clerk {
    struct db *db;
    pthread_t thread;
    int bell[2]; /* a pipe, by which the thread wakes the loop */

    pthread_mutex_t lock; /* guards this group */
    pthread_cond_t has_work;
    struct queue to_do, finished;
    bool quitting;

    void *context; /* the rest is the loop's alone */
    struct event *ringing, *retry;
    int in_hand;
    /* One patient job is tried at a time, so that none overtakes another that has to wait. */
    struct queue patient;
    struct job *trying;
    bool stopping;
    bool troubled;
    struct error trouble;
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
    job->kind->work(db, job);
    job->ok = db_end(db);
    job->may_recover = db_may_recover(db);
    job->error = db->error;
}

static void *work(void *argument)
{
    struct clerk *clerk = argument;

    pthread_mutex_lock(&clerk->lock);
    while (!clerk->quitting) {
        struct job *job = pop(&clerk->to_do);

        if (!job) {
            pthread_cond_wait(&clerk->has_work, &clerk->lock);
            continue;
        }
        pthread_mutex_unlock(&clerk->lock);
        do_job(clerk->db, job);
        pthread_mutex_lock(&clerk->lock);
        push(&clerk->finished, job);
        /* If the pipe is full, the loop has been rung for already. */
        file_write_all(clerk->bell[1], "", 1);
    }
    pthread_mutex_unlock(&clerk->lock);
    return NULL;
}

static void hand_over(struct clerk *clerk, struct job *job)
{
    clerk->in_hand++;
    pthread_mutex_lock(&clerk->lock);
    push(&clerk->to_do, job);
    pthread_cond_signal(&clerk->has_work);
    pthread_mutex_unlock(&clerk->lock);
}

static void finish(struct clerk *clerk, struct job *job)
{
    if (job->kind->done)
        job->kind->done(clerk->context, job, job->ok);
    if (job->kind->release)
        job->kind->release(job);
    free(job);
}

static void try_next(struct clerk *clerk)
{
    if (!clerk->trying && (clerk->trying = pop(&clerk->patient)) != NULL)
        hand_over(clerk, clerk->trying);
}

static void warn(struct clerk *clerk, struct job *job)
{
    if (!job->warned)
        job->kind->delayed(clerk->context, job);
    job->warned = true;
}

/* Logs a change of health, and not each job that meets the same trouble. */
static void note_health(struct clerk *clerk, const struct job *job)
{
    if (!job->ok && (!clerk->troubled || strcmp(clerk->trouble.text, job->error.text) != 0))
        log_event("database-error", NULL, NULL, "error", job->error.text, NULL);
    if (job->ok && job->kind->writes && clerk->troubled)
        log_event("database-recovered", NULL, NULL, NULL);
    if (!job->ok)
        clerk->trouble = job->error;
    if (!job->ok || job->kind->writes)
        clerk->troubled = !job->ok;
}

static void put_off(struct clerk *clerk)
{
    warn(clerk, clerk->trying);
    for (struct job *job = clerk->patient.first; job; job = job->next)
        warn(clerk, job);
    evtimer_add(clerk->retry, &(struct timeval){.tv_sec = RETRY_SECONDS});
}

static void give_up(struct clerk *clerk)
{
    log_note("%d records could not be written: %s", clerk_backlog(clerk), clerk->trouble.text);
    for (struct job *job; (job = pop(&clerk->patient)) != NULL;)
        finish(clerk, job);
}

static void take_back(struct clerk *clerk, struct job *job)
{
    clerk->in_hand--;
    note_health(clerk, job);
    if (job == clerk->trying && !job->ok && job->may_recover) {
        if (!clerk->stopping) {
            put_off(clerk);
            return;
        }
        give_up(clerk);
    }
    if (job == clerk->trying)
        clerk->trying = NULL;
    finish(clerk, job);
    try_next(clerk);
}

static void on_bell(evutil_socket_t fd, short what, void *argument)
{
    struct clerk *clerk = argument;
    char rings[64];

    (void)what;
    while (read(fd, rings, sizeof rings) == sizeof rings)
        continue;
    pthread_mutex_lock(&clerk->lock);

    struct queue finished = clerk->finished;

    clerk->finished = (struct queue){0};
    pthread_mutex_unlock(&clerk->lock);
    for (struct job *job; (job = pop(&finished)) != NULL;)
        take_back(clerk, job);
}

static void on_retry(evutil_socket_t fd, short what, void *argument)
{
    struct clerk *clerk = argument;

    (void)fd;
    (void)what;
    hand_over(clerk, clerk->trying);
}

void clerk_submit(struct clerk *clerk, struct job *job)
{
    if (!job->kind->delayed && clerk->in_hand >= BACKLOG_MAX) {
        finish(clerk, job);
    } else if (!job->kind->delayed) {
        hand_over(clerk, job);
    } else if (clerk->patient.count == BACKLOG_MAX) {
        log_event("database-error", NULL, NULL, "error", "too much is waiting to be written", NULL);
        finish(clerk, job);
    } else {
        if (clerk->trying && clerk->trying->warned)
            warn(clerk, job);
        push(&clerk->patient, job);
        try_next(clerk);
    }
}

struct job *clerk_next_waiting(struct clerk *clerk, struct job *previous)
{
    return previous ? previous->next : clerk->patient.first;
}

int clerk_backlog(const struct clerk *clerk)
{
    return clerk->patient.count + (clerk->trying != NULL);
}

const char *clerk_trouble(const struct clerk *clerk)
{
    return clerk->troubled ? clerk->trouble.text : NULL;
}

static void clerk_free(struct clerk *clerk)
{
    if (clerk->ringing)
        event_free(clerk->ringing);
    if (clerk->retry)
        event_free(clerk->retry);
    close(clerk->bell[0]);
    close(clerk->bell[1]);
    pthread_cond_destroy(&clerk->has_work);
    pthread_mutex_destroy(&clerk->lock);
    free(clerk);
}

/* Signals are the loop's business. Returns an errno value. */
static int start_thread(struct clerk *clerk)
{
    sigset_t all;
    sigset_t before;

    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);

    int code = pthread_create(&clerk->thread, NULL, work, clerk);

    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return code;
}

struct clerk *clerk_start(struct db *db, struct event_base *base, void *context,
                          struct error *error)
{
    struct clerk *clerk = calloc(1, sizeof *clerk);

    if (!clerk || pipe(clerk->bell) != 0) {
        error_system(error, "cannot start the database's thread");
        free(clerk);
        return NULL;
    }
    clerk->db = db;
    clerk->context = context;
    pthread_mutex_init(&clerk->lock, NULL);
    pthread_cond_init(&clerk->has_work, NULL);
    evutil_make_socket_nonblocking(clerk->bell[0]);
    evutil_make_socket_nonblocking(clerk->bell[1]);
    clerk->ringing = event_new(base, clerk->bell[0], EV_READ | EV_PERSIST, on_bell, clerk);
    clerk->retry = evtimer_new(base, on_retry, clerk);
    if (clerk->ringing && clerk->retry && event_add(clerk->ringing, NULL) == 0 &&
        (errno = start_thread(clerk)) == 0)
        return clerk;
    error_system(error, "cannot start the database's thread");
    clerk_free(clerk);
    return NULL;
}

void clerk_stop(struct clerk *clerk)
{
    clerk->stopping = true;
    if (evtimer_pending(clerk->retry, NULL))
        hand_over(clerk, clerk->trying);
    while (clerk->in_hand > 0) {
        poll(&(struct pollfd){clerk->bell[0], POLLIN, 0}, 1, -1);
        on_bell(clerk->bell[0], EV_READ, clerk);
    }
    pthread_mutex_lock(&clerk->lock);
    clerk->quitting = true;
    pthread_cond_signal(&clerk->has_work);
    pthread_mutex_unlock(&clerk->lock);
    pthread_join(clerk->thread, NULL);
    clerk_free(clerk);
}
