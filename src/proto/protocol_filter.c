#include "proto/protocol_filter.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/fd.h"
#include "proto/framing.h"
#include "proto/version.h"

enum {
    SILENT_MS = 5000, /* a client pings every second */
    RETRY_MS = 20,
    READ_SIZE = 8 * 1024,
};

struct protocol_filter {
    struct stream_filter filter;
    struct greeting who;
    int version; /* the client's */
    bool announced, greeted, silent;
    int latency; /* as last reported by the client */
    int64_t heard_at;
    struct buffer to_hub, from_hub;
};

static void forward(struct protocol_filter *self, const struct request *request)
{
    uint8_t frame[FRAME_MAX];

    buffer_add(&self->to_hub, frame, frame_put_request(frame, request));
}

static void greet(struct protocol_filter *self, const struct greeting *claimed)
{
    struct request request = {.type = REQUEST_GREET, .greeting = self->who};

    memcpy(request.greeting.token, claimed->token, sizeof claimed->token);
    request.greeting.needs_catalog = true;
    forward(self, &request);
    self->greeted = true;
}

static void answer_ping(const struct request *ping, struct buffer *output)
{
    uint8_t frame[FRAME_MAX];
    struct message pong = {.type = MESSAGE_PONG, .id = ping->id};

    buffer_add(output, frame, frame_put_message(frame, &pong));
}

static bool take_request(struct protocol_filter *self, const struct request *request,
                         struct buffer *output)
{
    if (request_legality(request->type, self->greeted ? PLACE_LOBBY : PLACE_CONNECTING) == ILLEGAL)
        return false;
    if (request->type == REQUEST_LATENCY)
        self->latency = request->number;
    if (request->type == REQUEST_GREET)
        greet(self, &request->greeting);
    else if (request->type == REQUEST_PING)
        answer_ping(request, output);
    else
        forward(self, request);
    return true;
}

static bool take_requests(struct protocol_filter *self, const struct stream_io *io)
{
    struct request request;
    size_t taken = 0;
    int size = FRAME_PARTIAL;

    while (taken < io->input->length &&
           (size = frame_get_request(io->input->data + taken, io->input->length - taken,
                                     &request)) > 0) {
        if (!take_request(self, &request, io->output))
            return false;
        taken += (size_t)size;
        self->heard_at = io->now_ms;
    }
    if (taken > 0)
        buffer_consume(io->input, taken);
    return size != FRAME_BAD;
}

/* A client cannot report that its own link is dead, so the filter does. */
static void report_silence(struct protocol_filter *self, int64_t now_ms)
{
    bool silent = self->greeted && now_ms - self->heard_at >= SILENT_MS;

    if (silent != self->silent)
        forward(self, &(struct request){.type = REQUEST_LATENCY,
                                        .number = silent ? LATENCY_MAX : self->latency});
    self->silent = silent;
}

/* A failed write ends nothing: the hub's goodbye may still be waiting to be read. */
static void write_hub(struct protocol_filter *self)
{
    ssize_t sent = send(self->filter.fd, self->to_hub.data, self->to_hub.length, MSG_NOSIGNAL);

    if (sent >= 0)
        buffer_consume(&self->to_hub, (size_t)sent);
    else if (errno != EAGAIN && errno != EINTR)
        buffer_free(&self->to_hub);
}

/* Passes on whole frames only, so that a pong never lands inside one. False at the hub's end. */
static bool read_hub(struct protocol_filter *self, struct buffer *output)
{
    char bytes[READ_SIZE];
    ssize_t count = read(self->filter.fd, bytes, sizeof bytes);
    int size;

    if (count <= 0)
        return count < 0 && (errno == EAGAIN || errno == EINTR);
    buffer_add(&self->from_hub, bytes, (size_t)count);
    while ((size = frame_size(self->from_hub.data, self->from_hub.length)) > 0) {
        buffer_add(output, self->from_hub.data, (size_t)size);
        buffer_consume(&self->from_hub, (size_t)size);
    }
    return size != FRAME_BAD && !self->from_hub.failed;
}

static bool announce(struct protocol_filter *self, struct buffer *output, struct error *error)
{
    buffer_printf(output, PROTOCOL_BANNER "%d\n", (int)proto_version);
    self->announced = true;
    return self->version == (int)proto_version ||
           error_set(error, "this server speaks protocol %d, not %d", (int)proto_version,
                     self->version);
}

static bool serve_client(struct protocol_filter *self, const struct stream_io *io,
                         struct error *error)
{
    if (!self->announced && !announce(self, io->output, error))
        return false;
    if (!take_requests(self, io))
        return error_set(error, "the server could not understand a request");
    report_silence(self, io->now_ms);
    if (self->to_hub.length > 0)
        write_hub(self);
    if (self->to_hub.length > STREAM_INPUT_MAX || io->output->length > STREAM_INPUT_MAX)
        return error_set(error, "too many requests");
    return buffer_check(&self->to_hub, error) && buffer_check(io->output, error);
}

static enum stream_status step(struct stream_filter *filter, const struct stream_io *io,
                               struct error *error)
{
    struct protocol_filter *self = (struct protocol_filter *)filter;

    if (!serve_client(self, io, error))
        return STREAM_FAILED;
    if (io->hub_readable && !read_hub(self, io->output))
        return STREAM_ENDED;
    if (self->to_hub.length > 0)
        filter->due = io->now_ms + RETRY_MS;
    else
        filter->due = self->greeted && !self->silent ? self->heard_at + SILENT_MS : TIME_NEVER;
    return STREAM_OPEN;
}

static void close_filter(struct stream_filter *filter)
{
    struct protocol_filter *self = (struct protocol_filter *)filter;

    close(filter->fd);
    buffer_free(&self->to_hub);
    buffer_free(&self->from_hub);
    free(self);
}

struct stream_filter *protocol_filter_open(int hub, const struct greeting *who, int version,
                                           struct error *error)
{
    struct protocol_filter *self = calloc(1, sizeof *self);

    if (!self || !fd_set_nonblocking(hub)) {
        error_system(error, "cannot talk to the hub");
        close(hub);
        free(self);
        return NULL;
    }
    self->filter = (struct stream_filter){step, close_filter, hub, 0};
    self->who = *who;
    self->version = version;
    return &self->filter;
}
