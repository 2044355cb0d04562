#include "server/queries/daily_search.h"

#include <stdlib.h>

#include "base/day.h"
#include "base/fd.h"
#include "base/file.h"
#include "base/log.h"
#include "base/thread.h"
#include "proto/challenge_rooms.h"

struct daily_search {
    struct server *server;
    int day;
    struct daily_waiter *waiters;

    bool running;
    pthread_t thread;
    int pipe[2]; /* by which the thread says that it has ended */
    struct event *ended;

    /* The thread's, while it is running. */
    uint64_t seed;
    bool found;
};

static void *run_search(void *argument)
{
    struct daily_search *search = argument;
    struct error ignored; /* the shipped content loads, unless memory has run out */

    search->found = daily_find_winnable(&search->seed, &ignored);
    file_write_all(search->pipe[1], "", 1);
    return NULL;
}

/* It keeps the result. */
static void end_search(struct daily_search *search)
{
    if (search->running)
        pthread_join(search->thread, NULL);
    search->running = false;
    if (search->ended)
        event_free(search->ended);
    search->ended = NULL;
    fd_close(&search->pipe[0]);
    fd_close(&search->pipe[1]);
}

static void wake_waiters(struct daily_search *search)
{
    struct daily_waiter *waiter = search->waiters;

    search->waiters = NULL;
    for (struct daily_waiter *next; waiter; waiter = next) {
        next = waiter->next;
        waiter->done(search->server, waiter, search->found);
    }
}

static void on_ended(evutil_socket_t fd, short what, void *search)
{
    (void)fd;
    (void)what;
    end_search(search);
    wake_waiters(search);
}

static bool start_search(struct daily_search *search, int day)
{
    char date[DAY_TEXT_SIZE];

    search->day = day;
    search->seed = server_random();
    search->found = false;
    if (fd_open_pipe(search->pipe))
        search->ended = event_new(search->server->base, search->pipe[0], EV_READ, on_ended, search);
    search->running = search->ended && event_add(search->ended, NULL) == 0 &&
                      thread_start(&search->thread, run_search, search);
    if (search->running)
        log_note("choosing the daily challenge of %s", day_format(day, date));
    else
        end_search(search);
    return search->running;
}

bool daily_search_result(const struct server *server, int day, uint64_t *seed)
{
    const struct daily_search *search = server->daily_search;

    if (!search || search->running || !search->found || search->day != day)
        return false;
    *seed = search->seed;
    return true;
}

bool daily_search_await(struct server *server, int day, struct daily_waiter *waiter)
{
    struct daily_search *search = server->daily_search;

    if (!search && (search = server->daily_search = malloc(sizeof *search)) != NULL)
        *search = (struct daily_search){.server = server, .pipe = {-1, -1}};
    if (!search || (!search->running && !start_search(search, day)))
        return false;
    waiter->next = search->waiters;
    search->waiters = waiter;
    return true;
}

void daily_search_free(struct server *server)
{
    if (!server->daily_search)
        return;
    end_search(server->daily_search);
    wake_waiters(server->daily_search);
    free(server->daily_search);
}
