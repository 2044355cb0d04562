#include "server/upgrade.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/text.h"
#include "server/connection.h"

enum { DRAIN_MS = 3000, ANSWER_MAX = 4096 };

struct upgrade {
    struct bufferevent *check; /* what the new program prints; NULL once it has agreed */
    int64_t drain_until;
};

/* Those who arrive meanwhile wait in the kernel's queues, which the next hub takes over. */
static void set_accepting(struct server *server, bool accepting)
{
    static const int listeners[] = {EVENT_OF_PASSED_FD, EVENT_OF_SOCKET};

    server->not_accepting = !accepting;
    for (int i = 0; i < COUNT(listeners); i++) {
        if (server->events[listeners[i]] && accepting)
            event_add(server->events[listeners[i]], NULL);
        else if (server->events[listeners[i]])
            event_del(server->events[listeners[i]]);
    }
}

void upgrade_free(struct server *server)
{
    if (server->upgrade && server->upgrade->check)
        bufferevent_free(server->upgrade->check);
    free(server->upgrade);
    server->upgrade = NULL;
}

static void give_up(struct server *server, const char *why)
{
    log_note("upgrade failed, so the old server carries on: %s", why);
    upgrade_free(server);
    set_accepting(server, true);
}

static void on_check_ended(struct bufferevent *check, short what, void *argument)
{
    struct server *server = argument;
    char answer[ANSWER_MAX + 1] = "";
    size_t length = bufferevent_read(check, answer, ANSWER_MAX);
    size_t ready = strlen(UPGRADE_READY);

    if (length < ready || strcmp(answer + length - ready, UPGRADE_READY) != 0) {
        for (char *end; (end = strchr(answer, '\n')) != NULL;)
            *end = ' ';
        give_up(server, what & BEV_EVENT_TIMEOUT ? "the new program does not answer"
                        : length == 0            ? "the new program ended without a word"
                                                 : text_trim(answer));
        return;
    }
    bufferevent_free(check);
    *server->upgrade = (struct upgrade){.drain_until = clock_ms() + DRAIN_MS};
    set_accepting(server, false);
}

static void on_check_output(struct bufferevent *check, void *server)
{
    if (evbuffer_get_length(bufferevent_get_input(check)) >= ANSWER_MAX)
        on_check_ended(check, BEV_EVENT_ERROR, server);
}

static bool start_check(struct server *server, struct error *error)
{
    int fd = server->options.check_upgrade(server->options.context, error);
    struct bufferevent *check =
        fd < 0 ? NULL : bufferevent_socket_new(server->base, fd, BEV_OPT_CLOSE_ON_FREE);

    if (!check) {
        if (fd >= 0)
            close(fd);
        return false;
    }
    server->upgrade->check = check;
    bufferevent_setcb(check, on_check_output, NULL, on_check_ended, server);
    bufferevent_set_timeouts(check, &(struct timeval){.tv_sec = UPGRADE_CHECK_SECONDS}, NULL);
    return bufferevent_enable(check, EV_READ) == 0;
}

void upgrade_begin(struct server *server)
{
    struct error error = {"out of memory"};

    if (!server->options.check_upgrade || server->upgrade)
        return;
    server->upgrade = calloc(1, sizeof *server->upgrade);
    if (!server->upgrade || !start_check(server, &error))
        give_up(server, error.text);
}

static bool is_busy(const struct server *server)
{
    for (const struct connection *it = server->connections; it; it = it->next)
        if (!connection_is_here(it) && it->state != CONNECTION_FORWARDED)
            return true;
    return db_worker_backlog(server->worker) > 0;
}

/* Rooms pass to the next hub through the database, so that must be taking writes. */
void upgrade_step(struct server *server)
{
    if (!server->upgrade || server->upgrade->check || server->stopping ||
        (is_busy(server) && clock_ms() < server->upgrade->drain_until))
        return;
    if (db_worker_backlog(server->worker) > 0 && db_worker_error(server->worker))
        give_up(server, db_worker_error(server->worker));
    else
        server->stopping = server->upgrading = true;
}
