/* A connection over a socket to a hub in another process. */
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/clock.h"
#include "base/fd.h"
#include "base/text.h"
#include "proto/framing.h"
#include "proto/hub_client.h"
#include "proto/version.h"

enum {
    READ_SIZE = 8 * 1024,
    UNSENT_MAX = 256 * 1024, /* a hub that leaves this much unread is taken to be dead */
    RETRY_MS = 20,
    CLOSE_MS = 1000,
};

struct socket_client {
    struct hub_client client;
    struct buffer unread, unsent;
    bool drained; /* the last read emptied the socket, so another would be a wasted call */
    bool broken;
};

static bool would_block(void)
{
    return errno == EAGAIN || errno == EWOULDBLOCK || errno == EINTR;
}

/* A failed write does not end the connection: a goodbye may still be waiting to be read. */
static void flush(struct socket_client *self)
{
    if (self->unsent.length == 0)
        return;

    ssize_t sent = send(self->client.fd, self->unsent.data, self->unsent.length, MSG_NOSIGNAL);

    if (sent >= 0)
        buffer_consume(&self->unsent, (size_t)sent);
    else if (!would_block())
        buffer_free(&self->unsent);
}

static void socket_send(struct hub_client *client, const struct request *request)
{
    struct socket_client *self = (struct socket_client *)client;

    hub_client_encode(client, request, &self->unsent);
    self->broken |= self->unsent.failed || self->unsent.length > UNSENT_MAX;
    flush(self);
}

/* Returns whether anything came. */
static bool fill(struct socket_client *self)
{
    char bytes[READ_SIZE];

    if (self->drained) {
        self->drained = false;
        return false;
    }

    ssize_t count = read(self->client.fd, bytes, sizeof bytes);

    if (count <= 0) {
        self->broken = count == 0 || !would_block();
        return false;
    }
    buffer_add(&self->unread, bytes, (size_t)count);
    self->broken = self->unread.failed;
    self->drained = count < READ_SIZE;
    return true;
}

static void become_outdated(struct hub_client *client, struct message *message)
{
    client->outdated = true;
    message->type = MESSAGE_GOODBYE;
    text_copy(message->text, sizeof message->text,
              message->id ? "the server is of another version now. Please connect again."
                          : "the server is restarting or moving its rooms. Please connect again.");
}

static enum hub_client_status socket_receive(struct hub_client *client, int64_t now_ms,
                                             struct message *message)
{
    struct socket_client *self = (struct socket_client *)client;

    (void)now_ms;
    flush(self);
    while (!self->broken) {
        int size = frame_get_message(self->unread.data, self->unread.length, message);

        if (size > 0) {
            buffer_consume(&self->unread, (size_t)size);
            if (message->type == MESSAGE_VERSION && message->id == proto_version)
                continue;
            if (message->type == MESSAGE_VERSION)
                become_outdated(client, message);
            return HUB_CLIENT_MESSAGE;
        }
        self->broken = size == FRAME_BAD;
        if (!self->broken && !fill(self))
            break;
    }
    return self->broken ? HUB_CLIENT_CLOSED : HUB_CLIENT_EMPTY;
}

static int64_t socket_due(const struct hub_client *client)
{
    const struct socket_client *self = (const struct socket_client *)client;

    if (self->broken || frame_size(self->unread.data, self->unread.length) != FRAME_PARTIAL)
        return 0;
    return self->unsent.length > 0 ? clock_ms() + RETRY_MS : TIME_NEVER;
}

static void socket_close(struct hub_client *client)
{
    struct socket_client *self = (struct socket_client *)client;

    while (self->unsent.length > 0) {
        int ready = poll(&(struct pollfd){client->fd, POLLOUT, 0}, 1, CLOSE_MS);

        if (ready == 0 || (ready < 0 && errno != EINTR))
            break;
        flush(self);
    }
    close(client->fd);
    buffer_free(&self->unread);
    buffer_free(&self->unsent);
    free(self);
}

struct hub_client *hub_client_over_socket(int fd, struct error *error)
{
    static const struct hub_client_ops ops = {socket_send, socket_receive, socket_due,
                                              socket_close};
    struct socket_client *self = calloc(1, sizeof *self);

    if (!self || !fd_set_nonblocking(fd)) {
        error_system(error, "cannot talk to the hub");
        free(self);
        return NULL;
    }
    self->client = (struct hub_client){.ops = &ops, .fd = fd};
    return &self->client;
}

bool hub_client_greet(int fd, const struct greeting *greeting, struct error *error)
{
    struct request request = {.type = REQUEST_GREET, .greeting = *greeting};
    uint8_t frame[FRAME_MAX];
    size_t size = frame_put_request(frame, &request);

    for (size_t at = 0; at < size;) {
        ssize_t sent = send(fd, frame + at, size - at, MSG_NOSIGNAL);

        if (sent < 0 && errno != EINTR)
            return error_system(error, "cannot reach the hub");
        at += sent > 0 ? (size_t)sent : 0;
    }
    return true;
}
