/* Messages take the same encoded form as on a socket, so that local play proves the codec too. */
#include "hub/local_hub.h"

#include <stdlib.h>

#include "base/buffer.h"
#include "base/text.h"
#include "proto/framing.h"

struct local_client {
    struct hub_client client;
    struct hub *hub;
    struct member *member;
    struct buffer requests; /* wait for the next hub_client_receive(), which knows the time */
    struct buffer messages;
};

static void queue_message(void *peer, const struct message *message)
{
    struct local_client *self = peer;
    uint8_t frame[FRAME_MAX];

    buffer_add(&self->messages, frame, frame_put_message(frame, message));
}

static void local_send(struct hub_client *client, const struct request *request)
{
    hub_client_encode(client, request, &((struct local_client *)client)->requests);
}

static bool deliver_requests(struct local_client *self)
{
    struct request request;

    while (self->requests.length > 0) {
        int size = frame_get_request(self->requests.data, self->requests.length, &request);

        if (size <= 0 || !hub_receive(self->member, &request))
            return false;
        buffer_consume(&self->requests, (size_t)size);
    }
    return true;
}

static enum hub_client_status local_receive(struct hub_client *client, int64_t now_ms,
                                            struct message *message)
{
    struct local_client *self = (struct local_client *)client;

    /* Keys that were pressed before a tick fell due belong to that tick. */
    hub_set_time(self->hub, now_ms);
    if (!deliver_requests(self))
        return HUB_CLIENT_CLOSED;
    hub_advance(self->hub, now_ms);

    int size = frame_get_message(self->messages.data, self->messages.length, message);

    if (size == FRAME_BAD || self->messages.failed || self->requests.failed)
        return HUB_CLIENT_CLOSED;
    if (size == FRAME_PARTIAL)
        return HUB_CLIENT_EMPTY;
    buffer_consume(&self->messages, (size_t)size);
    return HUB_CLIENT_MESSAGE;
}

static int64_t local_due(const struct hub_client *client)
{
    const struct local_client *self = (const struct local_client *)client;

    if (self->requests.length > 0 || self->messages.length > 0)
        return 0;
    return hub_due(self->hub);
}

static void local_close(struct hub_client *client)
{
    struct local_client *self = (struct local_client *)client;

    hub_free(self->hub);
    buffer_free(&self->requests);
    buffer_free(&self->messages);
    free(self);
}

static bool open_hub(struct local_client *self, const struct local_hub *local)
{
    struct hub_hooks hooks = {.context = local->context,
                              .send = queue_message,
                              .round_finished = local->round_finished,
                              .round_abandoned = local->round_abandoned};
    struct message message = {.type = MESSAGE_WELCOME, .welcome.expert = true};
    struct identity identity = {0};

    text_clean(identity.name, sizeof identity.name, local->name, PLAYER_NAME_COLUMNS);
    text_copy(message.welcome.name, sizeof message.welcome.name, identity.name);
    queue_message(self, &message);
    self->hub = hub_new(local->catalog, &hooks, local->seed);
    self->member = self->hub ? hub_attach(self->hub, &identity, self) : NULL;
    return self->member != NULL;
}

struct hub_client *local_hub_connect(const struct local_hub *local, struct error *error)
{
    static const struct hub_client_ops ops = {local_send, local_receive, local_due, local_close};
    struct local_client *self = calloc(1, sizeof *self);

    if (self && open_hub(self, local)) {
        self->client = (struct hub_client){.ops = &ops, .fd = -1};
        return &self->client;
    }
    error_system(error, "cannot start the game");
    if (self)
        local_close(&self->client);
    return NULL;
}

struct hub *local_hub_of(const struct hub_client *client)
{
    return ((const struct local_client *)client)->hub;
}
