#include "proto/hub_client.h"

#include <poll.h>

#include "base/clock.h"
#include "base/text.h"

void hub_client_send(struct hub_client *client, const struct request *request)
{
    client->ops->send(client, request);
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

enum hub_client_status hub_client_receive(struct hub_client *client, int64_t now_ms,
                                          struct message *message)
{
    return client->ops->receive(client, now_ms, message);
}

int64_t hub_client_due(const struct hub_client *client)
{
    return client->ops->due(client);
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
