#include "proto/hub_client.h"

#include <poll.h>
#include <string.h>

#include "base/clock.h"
#include "base/text.h"
#include "proto/framing.h"

enum { CATALOG_MAX = 4096 }; /* entries of each kind that a server may add */

void hub_client_send(struct hub_client *client, const struct request *request)
{
    client->ops->send(client, request);
}

void hub_client_encode(struct hub_client *client, const struct request *request, struct buffer *out)
{
    _Static_assert(REQUEST_COUNT <= 64, "each type needs a bit of `unencodable`");
    uint8_t frame[FRAME_MAX];
    size_t size = frame_put_request(frame, request);

    buffer_add(out, frame, size);
    if (size == 0)
        client->unencodable |= UINT64_C(1) << request->type;
}

void hub_client_ask(struct hub_client *client, enum request_type type)
{
    hub_client_send(client, &(struct request){.type = type});
}

void hub_client_ask_on(struct hub_client *client, enum request_type type, bool on)
{
    hub_client_send(client, &(struct request){.type = type, .on = on});
}

void hub_client_ask_number(struct hub_client *client, enum request_type type, int number)
{
    hub_client_send(client, &(struct request){.type = type, .number = number});
}

void hub_client_ask_text(struct hub_client *client, enum request_type type, const char *text)
{
    struct request request = {.type = type};

    text_copy(request.text, sizeof request.text, text);
    hub_client_send(client, &request);
}

void hub_client_send_input(struct hub_client *client, const struct buffer *input)
{
    struct request request = {.type = REQUEST_INPUT};
    size_t room = sizeof request.input.bytes;

    request.input.length = (int)(input->length < room ? input->length : room);
    if (input->length > 0)
        memcpy(request.input.bytes, input->data, (size_t)request.input.length);
    hub_client_send(client, &request);
}

static void update_catalog(struct catalog *catalog, const struct message *message)
{
    struct error ignored; /* a map that is left out is shown by its id */

    if (message->type == MESSAGE_RULES && catalog->rules_count < CATALOG_MAX)
        catalog_add_rules(catalog, &message->rules, &ignored);
    else if (message->type == MESSAGE_MAP && catalog->map_count < CATALOG_MAX)
        catalog_add_map(catalog, &message->map, &ignored);
    else if (message->type == MESSAGE_REMOVED)
        catalog_remove(catalog, message->removed.kind, message->removed.name);
}

static bool refuse_unencodable(struct hub_client *client, struct message *message)
{
    int type = 0;

    if (!client->unencodable)
        return false;
    while (!(client->unencodable >> type & 1))
        type++;
    client->unencodable &= ~(UINT64_C(1) << type);
    message->type = MESSAGE_REFUSED;
    message->refusal = (struct refusal){type, "That could not be sent."};
    return true;
}

enum hub_client_status hub_client_receive(struct hub_client *client, int64_t now_ms,
                                          struct message *message)
{
    if (refuse_unencodable(client, message))
        return HUB_CLIENT_MESSAGE;

    enum hub_client_status status = client->ops->receive(client, now_ms, message);

    if (status == HUB_CLIENT_MESSAGE && client->catalog)
        update_catalog(client->catalog, message);
    return status;
}

int64_t hub_client_due(const struct hub_client *client)
{
    return client->unencodable ? 0 : client->ops->due(client);
}

enum hub_client_status hub_client_await(struct hub_client *client, int timeout_ms,
                                        struct message *message)
{
    int64_t deadline = clock_ms() + timeout_ms;

    for (;;) {
        int64_t now = clock_ms();
        enum hub_client_status status = hub_client_receive(client, now, message);
        int64_t wake = time_sooner(hub_client_due(client), deadline);

        if (status != HUB_CLIENT_EMPTY || now >= deadline)
            return status;
        poll(&(struct pollfd){client->fd, POLLIN, 0}, 1, wake > now ? (int)(wake - now) : 0);
    }
}

void hub_client_close(struct hub_client *client)
{
    if (client)
        client->ops->close(client);
}
