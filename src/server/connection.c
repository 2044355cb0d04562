#include "server/connection.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/text.h"
#include "hub/player_name.h"
#include "proto/framing.h"

enum {
    READ_SIZE = 4096,             /* at a turn, so that a flood cannot starve the others */
    SOCKET_BUFFER = 32 * 1024,    /* small, so that a slow client is soon seen to be behind */
    UNSENT_MAX = 4 * 1024 * 1024, /* room for the longest replay */
    WRITE_TIMEOUT_SECONDS = 20,
};

void connection_set_state(struct connection *connection, enum connection_state state)
{
    connection->state = state;
    connection->state_since = clock_ms();
    connection->server->must_reap |= state >= CONNECTION_CLOSING;
}

void connection_drop(struct connection *connection, const char *why)
{
    if (connection->state < CONNECTION_CLOSING) {
        connection->dropped = true;
        text_copy(connection->why, sizeof connection->why, why);
    }
    connection_set_state(connection, CONNECTION_ENDED);
}

static size_t unsent_size(const struct connection *connection)
{
    return evbuffer_get_length(bufferevent_get_output(connection->stream));
}

bool connection_is_behind(const struct connection *connection)
{
    return unsent_size(connection) > 0;
}

/*
 * The bufferevent gets only what the socket does not take at once. It would hold everything until
 * the loop's next turn, and then every client that had just been sent a message would seem behind.
 */
void connection_send_frames(struct connection *connection, const void *frames, size_t size)
{
    size_t sent = 0;

    if (connection->state >= CONNECTION_CLOSING)
        return;
    if (size > 0 && !connection_is_behind(connection)) {
        ssize_t count = send(bufferevent_getfd(connection->stream), frames, size, MSG_NOSIGNAL);

        sent = count > 0 ? (size_t)count : 0;
    }
    if (sent < size &&
        (bufferevent_write(connection->stream, (const char *)frames + sent, size - sent) != 0 ||
         unsent_size(connection) > UNSENT_MAX))
        connection_drop(connection, "too slow");
}

void connection_send(struct connection *connection, const struct message *message)
{
    uint8_t frame[FRAME_MAX];

    connection_send_frames(connection, frame, frame_put_message(frame, message));
}

void connection_notify(struct connection *connection, const char *text)
{
    struct message message = {.type = MESSAGE_CHAT, .chat.kind = CHAT_ANNOUNCEMENT};

    text_copy(message.chat.text, sizeof message.chat.text, text);
    connection_send(connection, &message);
}

void connection_refuse(struct connection *connection, enum request_type type, const char *why)
{
    struct message message = {.type = MESSAGE_REFUSED, .refusal.request = type};

    text_copy(message.refusal.text, sizeof message.refusal.text, why);
    connection_send(connection, &message);
}

void connection_end(struct connection *connection)
{
    if (connection->state < CONNECTION_CLOSING)
        connection_set_state(connection, connection_is_behind(connection) ? CONNECTION_CLOSING
                                                                          : CONNECTION_ENDED);
}

void connection_close(struct connection *connection, const struct message *last)
{
    connection_send(connection, last);
    connection_end(connection);
}

void connection_restart(struct connection *connection, const char *why)
{
    if (!connection->greeting.needs_catalog)
        connection_send(connection, &(struct message){.type = MESSAGE_VERSION, .id = 0});
    connection_drop(connection, why);
}

void connection_dismiss(struct connection *connection, const char *why)
{
    struct message message = {.type = MESSAGE_GOODBYE};

    if (connection->state >= CONNECTION_CLOSING)
        return;
    /* `boom join` comes back unless it is told goodbye, and these two causes may pass. */
    if (connection->greeting.token[0] &&
        (connection->server->stopping || connection->silent_since)) {
        connection_drop(connection, why);
        return;
    }
    text_copy(connection->why, sizeof connection->why, why);
    text_copy(message.text, sizeof message.text, why);
    connection_close(connection, &message);
}

static void take_requests(struct connection *connection, struct evbuffer *input)
{
    struct request request;

    while (connection->state < CONNECTION_CLOSING && connection->state != CONNECTION_LOGIN &&
           !connection->paused) {
        int size =
            frame_get_request(evbuffer_pullup(input, -1), evbuffer_get_length(input), &request);

        if (size == FRAME_PARTIAL)
            return;
        if (size == FRAME_BAD || !connection->handler(connection, &request)) {
            log_event("bad-message", connection->greeting.address, connection->greeting.key, NULL);
            connection_dismiss(connection, "The server could not understand this screen.");
            return;
        }
        evbuffer_drain(input, (size_t)size);
    }
}

static void on_input(struct bufferevent *stream, void *argument)
{
    struct connection *connection = argument;
    struct evbuffer *input = bufferevent_get_input(stream);

    if (evbuffer_get_length(input) > 2 * (size_t)FRAME_MAX)
        connection_drop(connection, "too much input");
    hub_set_time(connection->server->hub, clock_ms());
    take_requests(connection, input);
    if (connection->state >= CONNECTION_CLOSING)
        evbuffer_drain(input, evbuffer_get_length(input));
}

static void on_output_sent(struct bufferevent *stream, void *argument)
{
    struct connection *connection = argument;

    (void)stream;
    if (connection->state == CONNECTION_CLOSING)
        connection_set_state(connection, CONNECTION_ENDED);
}

static void on_stream_event(struct bufferevent *stream, short what, void *connection)
{
    struct evbuffer *output = bufferevent_get_output(stream);

    if (what & BEV_EVENT_READING) {
        connection_drop(connection, "disconnected");
    } else if (what & BEV_EVENT_TIMEOUT) {
        connection_drop(connection, "too slow");
    } else {
        /* A failed write only discards the output: the peer's last requests may still be unread. */
        evbuffer_unfreeze(output, 1);
        evbuffer_drain(output, evbuffer_get_length(output));
        bufferevent_enable(stream, EV_WRITE);
        on_output_sent(stream, connection);
    }
}

void connection_resume(struct connection *connection)
{
    connection->paused = false;
    bufferevent_trigger(connection->stream, EV_READ, BEV_TRIG_DEFER_CALLBACKS);
}

void connection_admit(struct connection *connection)
{
    connection_set_state(connection, CONNECTION_CLIENT);
    connection_resume(connection);
}

static void connection_free(struct connection *connection)
{
    if (connection->route)
        connection->free_route(connection->route);
    bufferevent_free(connection->stream);
    free(connection);
}

static bool start_stream(struct connection *connection, int fd)
{
    struct bufferevent *stream = connection->stream;

    setsockopt(fd, SOL_SOCKET, SO_SNDBUF, &(int){SOCKET_BUFFER}, sizeof(int));
    bufferevent_setcb(stream, on_input, on_output_sent, on_stream_event, connection);
    bufferevent_set_timeouts(stream, NULL, &(struct timeval){.tv_sec = WRITE_TIMEOUT_SECONDS});
    return bufferevent_set_max_single_read(stream, READ_SIZE) == 0 &&
           evutil_make_socket_nonblocking(fd) == 0 && bufferevent_enable(stream, EV_READ) == 0;
}

struct connection *connection_open(struct server *server, int fd, request_handler *handler)
{
    struct connection *connection = calloc(1, sizeof *connection);
    struct connection **last = &server->connections;

    if (connection)
        connection->stream = bufferevent_socket_new(server->base, fd, BEV_OPT_CLOSE_ON_FREE);
    if (!connection || !connection->stream) {
        free(connection);
        close(fd);
        return NULL;
    }
    if (!start_stream(connection, fd)) {
        connection_free(connection);
        return NULL;
    }
    connection->server = server;
    connection->serial = ++server->serials;
    connection->handler = handler;
    connection_set_state(connection, CONNECTION_NEW);
    while (*last)
        last = &(*last)->next;
    *last = connection;
    return connection;
}

struct connection *connection_find(const struct server *server, uint64_t serial)
{
    for (struct connection *connection = server->connections; connection;
         connection = connection->next)
        if (connection->serial == serial && connection->state < CONNECTION_CLOSING)
            return connection;
    return NULL;
}

bool connection_is_here(const struct connection *connection)
{
    return connection->state == CONNECTION_CLIENT || connection->state == CONNECTION_BOT;
}

struct connection *connection_by_name(const struct server *server, const char *name)
{
    for (struct connection *it = server->connections; it; it = it->next)
        if (connection_is_here(it) && name_same(it->identity.name, name))
            return it;
    return NULL;
}

bool connection_is_admin(const struct connection *connection)
{
    return connection->greeting.key[0] &&
           server_config_is_admin(&connection->server->config, connection->greeting.key);
}

const struct ban *connection_ban(const struct connection *connection, enum ban_kind kind)
{
    const struct ban_list *all = &connection->server->bans;
    const struct ban *on_key = bans_find(all, kind, connection->greeting.key);

    if (connection_is_admin(connection))
        return NULL;
    return on_key ? on_key : bans_find(all, kind, connection->network);
}

bool connection_is_muted(const struct connection *connection)
{
    return connection->muted_until > time(NULL) || connection_ban(connection, BAN_CHAT);
}

struct member *connection_release(struct connection *connection)
{
    struct member *member = connection->member;

    log_event("logout", connection->greeting.address, connection->greeting.key, "name",
              connection->identity.name, "why", connection->why, NULL);
    connection->member = NULL;
    if (connection->logout_job)
        db_worker_submit(connection->server->worker, connection->logout_job);
    connection->logout_job = NULL;
    return member;
}

static void log_out_bot(struct connection *connection)
{
    log_event("bot-logout", connection->greeting.address, connection->greeting.key, "name",
              connection->identity.name, "why", connection->why, NULL);
    hub_detach_bot(connection->outside_bot, !connection->server->rooms_are_final);
    connection->outside_bot = NULL;
}

void connections_reap(struct server *server)
{
    /* Logging one out sends messages to its room, which can end other connections. */
    while (server->must_reap) {
        server->must_reap = false;
        for (struct connection **link = &server->connections; *link;) {
            struct connection *connection = *link;

            if (connection->state >= CONNECTION_CLOSING && connection->member)
                hub_detach(connection_release(connection), connection->dropped);
            if (connection->state >= CONNECTION_CLOSING && connection->outside_bot)
                log_out_bot(connection);
            if (connection->state != CONNECTION_ENDED) {
                link = &connection->next;
                continue;
            }
            *link = connection->next;
            connection_free(connection);
        }
    }
}
