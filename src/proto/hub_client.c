#include "proto/hub_client.h"

#include <poll.h>

#include "base/clock.h"
#include "base/text.h"

void link_send(struct link *link, const struct request *request)
{
    link->ops->send(link, request);
}

void link_ask(struct link *link, enum request_type type)
{
    link_send(link, &(struct request){.type = type});
}

void link_ask_on(struct link *link, enum request_type type, bool on)
{
    link_send(link, &(struct request){.type = type, .on = on});
}

void link_ask_number(struct link *link, enum request_type type, int number)
{
    link_send(link, &(struct request){.type = type, .number = number});
}

void link_ask_text(struct link *link, enum request_type type, const char *text)
{
    struct request request = {.type = type};

    text_copy(request.text, sizeof request.text, text);
    link_send(link, &request);
}

enum link_status link_receive(struct link *link, int64_t now_ms, struct message *message)
{
    return link->ops->receive(link, now_ms, message);
}

int64_t link_due(const struct link *link)
{
    return link->ops->due(link);
}

enum link_status link_await(struct link *link, int timeout_ms, struct message *message)
{
    int64_t deadline = clock_ms() + timeout_ms;

    for (;;) {
        int64_t now = clock_ms();
        enum link_status status = link_receive(link, now, message);
        int64_t due = link_due(link);
        int64_t wake = due != LINK_NEVER && due < deadline ? due : deadline;

        if (status != LINK_EMPTY || now >= deadline)
            return status;
        poll(&(struct pollfd){link->fd, POLLIN, 0}, 1, wake > now ? (int)(wake - now) : 0);
    }
}

void link_close(struct link *link)
{
    if (link)
        link->ops->close(link);
}
