/* A screen's end of a hub, which may be in this process (hub/local_hub.h) or behind a socket. */
#ifndef BOOM_PROTO_HUB_CLIENT_H
#define BOOM_PROTO_HUB_CLIENT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "proto/message.h"
#include "proto/request.h"

enum link_status {
    LINK_MESSAGE,
    LINK_EMPTY,  /* nothing more for now: wait for `fd` to be readable, or until link_due() */
    LINK_CLOSED, /* the hub is gone, or spoke nonsense */
};

enum { LINK_NEVER = -1 };

struct link {
    const struct link_ops *ops;
    int fd; /* to poll for reading, or -1 */
};

struct link_ops {
    void (*send)(struct link *link, const struct request *request);
    enum link_status (*receive)(struct link *link, int64_t now_ms, struct message *message);
    int64_t (*due)(const struct link *link);
    void (*close)(struct link *link);
};

/* Never waits. A failure shows as LINK_CLOSED at a later link_receive(). */
void link_send(struct link *link, const struct request *request);

/* Sends a request that has no body, one with `.on`, one with `.number` and one with `.text`. */
void link_ask(struct link *link, enum request_type type);
void link_ask_on(struct link *link, enum request_type type, bool on);
void link_ask_number(struct link *link, enum request_type type, int number);
void link_ask_text(struct link *link, enum request_type type, const char *text);

/* Takes the next message, without waiting. `now_ms`, from clock_ms(), drives an in-process hub. */
enum link_status link_receive(struct link *link, int64_t now_ms, struct message *message);

/* The time, perhaps past, to call link_receive() even if `fd` stays silent; or LINK_NEVER. */
int64_t link_due(const struct link *link);

/* Like link_receive(), but waits up to `timeout_ms` for something other than LINK_EMPTY. */
enum link_status link_await(struct link *link, int timeout_ms, struct message *message);

/* Delivers what it can of what was sent, and frees the link. NULL is allowed. */
void link_close(struct link *link);

/* A link over a connected stream socket, which it makes non-blocking and in the end closes. */
struct link *link_over_socket(int fd, struct error *error);

/*
 * Sends the greeting on a blocking socket and reads nothing, so that the socket can then be handed
 * to a screen, or to link_over_socket() for a text command's output.
 */
bool link_greet(int fd, const struct greeting *greeting, struct error *error);

#endif
