#include "server/connection.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/text.h"
#include "proto/framing.h"
#include "server/dispatch.h"
#include "server/login.h"
#include "server/queries.h"

enum {
    READ_SIZE = 4096,             /* at a turn, so that a flood cannot starve the others */
    SOCKET_BUFFER = 32 * 1024,    /* small, so that a slow client is soon seen to be behind */
    UNSENT_MAX = 4 * 1024 * 1024, /* room for the longest replay */
    GREETING_MS = 30 * 1000,
    LOGIN_MS = 3 * 1000,
    COMMAND_MS = 30 * 1000,
    BLOCKED_MS = 20 * 1000,
    SILENT_MS = 30 * 1000,
};

void connection_set_state(struct connection *connection, enum connection_state state)
{
    connection->state = state;
    connection->state_since = clock_ms();
    connection->server->must_reap |= state >= CONNECTION_CLOSING;
}

static void connection_drop(struct connection *connection, const char *why)
{
    if (connection->state < CONNECTION_CLOSING) {
        connection->dropped = true;
        text_copy(connection->why, sizeof connection->why, why);
    }
    connection_set_state(connection, CONNECTION_ENDED);
}

static bool would_block(void)
{
    return errno == EAGAIN || errno == EWOULDBLOCK || errno == EINTR;
}

/* Returns how many bytes are off our hands. A peer that is gone is found out by reading, so that
 * the requests it sent last are not lost. */
static size_t write_some(struct connection *connection, const void *bytes, size_t size)
{
    ssize_t sent = send(connection->fd, bytes, size, MSG_NOSIGNAL);

    if (sent >= 0)
        return (size_t)sent;
    return would_block() ? 0 : size;
}

static void on_writable(evutil_socket_t fd, short what, void *argument)
{
    struct connection *connection = argument;
    size_t sent = write_some(connection, connection->unsent.data, connection->unsent.length);

    (void)fd;
    (void)what;
    buffer_consume(&connection->unsent, sent);
    if (sent > 0)
        connection->blocked_since = clock_ms();
    if (connection->unsent.length > 0)
        return;
    buffer_free(&connection->unsent);
    event_del(connection->writable);
    connection->blocked_since = 0;
    if (connection->state == CONNECTION_CLOSING)
        connection_set_state(connection, CONNECTION_ENDED);
}

void connection_send_frames(struct connection *connection, const void *frames, size_t size)
{
    if (connection->state >= CONNECTION_CLOSING || size == 0)
        return;

    size_t sent = connection->blocked_since ? 0 : write_some(connection, frames, size);

    if (sent == size)
        return;
    buffer_add(&connection->unsent, (const char *)frames + sent, size - sent);
    if (!connection->blocked_since) {
        connection->blocked_since = clock_ms();
        event_add(connection->writable, NULL);
    }
    if (connection->unsent.failed || connection->unsent.length > UNSENT_MAX)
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

void connection_close(struct connection *connection, const struct message *last)
{
    connection_send(connection, last);
    if (connection->state < CONNECTION_CLOSING)
        connection_set_state(connection,
                             connection->blocked_since ? CONNECTION_CLOSING : CONNECTION_ENDED);
}

void connection_dismiss(struct connection *connection, const char *why)
{
    struct message message = {.type = MESSAGE_GOODBYE};

    if (connection->state >= CONNECTION_CLOSING)
        return;
    text_copy(connection->why, sizeof connection->why, why);
    text_copy(message.text, sizeof message.text, why);
    connection_close(connection, &message);
}

static void take_requests(struct connection *connection)
{
    struct buffer *unread = &connection->unread;
    struct request request;
    size_t at = 0;

    while (connection->state < CONNECTION_CLOSING && connection->state != CONNECTION_LOGIN) {
        int size = frame_get_request(unread->data + at, unread->length - at, &request);

        if (size == FRAME_PARTIAL)
            break;
        if (size == FRAME_BAD || !dispatch_request(connection, &request)) {
            log_event("bad-message", connection->greeting.address, connection->greeting.key, NULL);
            connection_dismiss(connection, "The server could not understand this screen.");
            break;
        }
        at += (size_t)size;
    }
    buffer_consume(unread, connection->state < CONNECTION_CLOSING ? at : unread->length);
}

static void on_readable(evutil_socket_t fd, short what, void *argument)
{
    struct connection *connection = argument;
    char bytes[READ_SIZE];
    ssize_t count = read(fd, bytes, sizeof bytes);

    (void)what;
    if (count == 0 || (count < 0 && !would_block())) {
        connection_drop(connection, "disconnected");
        return;
    }
    buffer_add(&connection->unread, bytes, count > 0 ? (size_t)count : 0);
    if (connection->unread.failed || connection->unread.length > 2 * (size_t)FRAME_MAX) {
        connection_drop(connection, "too much input");
        return;
    }
    hub_set_time(connection->server->hub, clock_ms());
    take_requests(connection);
}

void connection_admit(struct connection *connection)
{
    connection_set_state(connection, CONNECTION_CLIENT);
    if (connection->unread.length > 0)
        event_active(connection->readable, EV_READ, 0);
}

static void connection_free(struct connection *connection)
{
    if (connection->readable)
        event_free(connection->readable);
    if (connection->writable)
        event_free(connection->writable);
    close(connection->fd);
    buffer_free(&connection->unread);
    buffer_free(&connection->unsent);
    free(connection);
}

void connection_open(struct server *server, int fd)
{
    struct connection *connection = calloc(1, sizeof *connection);
    struct connection **last = &server->connections;

    if (!connection) {
        close(fd);
        return;
    }
    connection->server = server;
    connection->serial = ++server->serials;
    connection->fd = fd;
    connection->readable =
        event_new(server->base, fd, EV_READ | EV_PERSIST, on_readable, connection);
    connection->writable =
        event_new(server->base, fd, EV_WRITE | EV_PERSIST, on_writable, connection);
    setsockopt(fd, SOL_SOCKET, SO_SNDBUF, &(int){SOCKET_BUFFER}, sizeof(int));
    if (!connection->readable || !connection->writable || evutil_make_socket_nonblocking(fd) != 0 ||
        event_add(connection->readable, NULL) != 0) {
        connection_free(connection);
        return;
    }
    connection_set_state(connection, CONNECTION_NEW);
    while (*last)
        last = &(*last)->next;
    *last = connection;
}

struct connection *connection_find(const struct server *server, uint64_t serial)
{
    for (struct connection *connection = server->connections; connection;
         connection = connection->next)
        if (connection->serial == serial && connection->state < CONNECTION_CLOSING)
            return connection;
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
    return connection->muted || connection_ban(connection, BAN_CHAT);
}

static bool is_past(int64_t since, int limit_ms)
{
    return since && clock_ms() - since > limit_ms;
}

void connections_sweep(struct server *server)
{
    for (struct connection *it = server->connections; it; it = it->next) {
        if (it->state == CONNECTION_NEW && is_past(it->state_since, GREETING_MS))
            connection_drop(it, "no greeting");
        else if (it->state == CONNECTION_LOGIN && is_past(it->state_since, LOGIN_MS))
            login_as_guest(it);
        else if (it->state == CONNECTION_COMMAND && is_past(it->state_since, COMMAND_MS))
            connection_dismiss(it, LOOKUP_NO_RECORDS);
        else if (is_past(it->blocked_since, BLOCKED_MS))
            connection_drop(it, "too slow");
        else if (is_past(it->silent_since, SILENT_MS) && it->state == CONNECTION_CLIENT) {
            connection_dismiss(it, "Your terminal has stopped answering.");
            it->dropped = true;
        }
    }
}

static void log_out(struct connection *connection)
{
    struct member *member = connection->member;

    log_event("logout", connection->greeting.address, connection->greeting.key, "name",
              connection->identity.name, "why", connection->why, NULL);
    connection->member = NULL;
    hub_detach(member, connection->dropped);
}

void connections_reap(struct server *server)
{
    /* Telling a room that one has left can be the end of another. */
    while (server->must_reap) {
        server->must_reap = false;
        for (struct connection **link = &server->connections; *link;) {
            struct connection *connection = *link;

            if (connection->state >= CONNECTION_CLOSING && connection->member)
                log_out(connection);
            if (connection->state != CONNECTION_ENDED) {
                link = &connection->next;
                continue;
            }
            *link = connection->next;
            connection_free(connection);
        }
    }
}
