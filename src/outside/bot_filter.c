#include "outside/bot_filter.h"

#include <jansson.h>
#include <stdlib.h>
#include <sys/random.h>
#include <unistd.h>

#include "base/json_put.h"
#include "base/text.h"
#include "outside/conversation.h"
#include "proto/hub_client.h"

enum { HELLO_SECONDS = 10 };

struct bot_filter {
    struct stream_filter filter;
    struct hub_client *hub;
    struct conversation conversation;
    bool said_hello;
    bool may_retry; /* after the failure */
};

static bool take_message(struct bot_filter *self, const struct message *message,
                         const struct stream_io *io, struct error *error)
{
    switch (message->type) {
    case MESSAGE_WELCOME:
        json_put(io->output, CONVERSATION_HELLO);
        self->said_hello = true;
        self->filter.due = io->now_ms + HELLO_SECONDS * INT64_C(1000);
        return true;
    case MESSAGE_OUTSIDE_VIEW:
        conversation_show(&self->conversation, &message->outside_view, io->output);
        return true;
    case MESSAGE_RECEIPT:
        json_put_int(io->output, "{\"type\":\"rating\",\"rating\":", message->receipt.rating);
        json_put_int(io->output, ",\"change\":", message->receipt.change);
        json_put(io->output, "}\n");
        return true;
    case MESSAGE_GOODBYE:
        self->may_retry = true;
        return error_set(error, "%s", message->text);
    case MESSAGE_REFUSED:
        return error_set(error, "%s", message->refusal.text);
    default:
        return true;
    }
}

static bool read_hub(struct bot_filter *self, const struct stream_io *io, struct error *error)
{
    enum hub_client_status status;
    struct message message;

    while ((status = hub_client_receive(self->hub, io->now_ms, &message)) == HUB_CLIENT_MESSAGE)
        if (!take_message(self, &message, io, error))
            return false;
    self->may_retry = status == HUB_CLIENT_CLOSED;
    return !self->may_retry || error_set(error, "the server has gone");
}

static bool read_bot(struct bot_filter *self, const struct stream_io *io, struct error *error)
{
    struct request request = {.type = REQUEST_OUTSIDE_ANSWER};

    for (;;) {
        switch (conversation_read(&self->conversation, io->input, &request.outside_answer, error)) {
        case CONVERSATION_NAMED:
            hub_client_ask_text(self->hub, REQUEST_RENAME, self->conversation.name);
            self->filter.due = TIME_NEVER;
            break;
        case CONVERSATION_ANSWERED:
            hub_client_send(self->hub, &request);
            break;
        case CONVERSATION_WAITING:
            return io->now_ms < self->filter.due ||
                   conversation_explain_silence(&self->conversation, io->input, HELLO_SECONDS,
                                                error);
        default:
            return false;
        }
    }
}

static enum stream_status step(struct stream_filter *filter, const struct stream_io *io,
                               struct error *error)
{
    struct bot_filter *self = (struct bot_filter *)filter;

    if ((!io->hub_readable || read_hub(self, io, error)) &&
        (!self->said_hello || read_bot(self, io, error) ||
         error_prefix(error, "the bot was dismissed")))
        return buffer_check(io->output, error) ? STREAM_OPEN : STREAM_FAILED;
    json_put_text(io->output, "{\"type\":\"error\",\"message\":", error->text);
    json_put_bool(io->output, ",\"retry\":", self->may_retry);
    json_put(io->output, "}\n");
    return STREAM_FAILED;
}

static void close_filter(struct stream_filter *filter)
{
    hub_client_close(((struct bot_filter *)filter)->hub);
    free(filter);
}

struct stream_filter *bot_filter_open(int hub, const struct greeting *who, struct error *error)
{
    struct greeting greeting = *who;
    struct bot_filter *self = calloc(1, sizeof *self);
    size_t seed;

    text_copy(greeting.command, sizeof greeting.command, "bot");
    if (!self || getentropy(&seed, sizeof seed) != 0 || !hub_client_greet(hub, &greeting, error)) {
        error_system(error, "cannot talk to the hub");
        close(hub);
        free(self);
        return NULL;
    }
    json_object_seed(seed | 1); /* or Jansson opens a file for it, which the sandbox forbids */
    self->filter =
        (struct stream_filter){.step = step, .close = close_filter, .fd = hub, .due = TIME_NEVER};
    self->hub = hub_client_over_socket(hub, error);
    if (self->hub)
        return &self->filter;
    close(hub);
    free(self);
    return NULL;
}
