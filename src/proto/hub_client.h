/* A client's connection to a hub, in this process (hub/local_hub.h) or behind a socket. */
#ifndef BOOM_PROTO_HUB_CLIENT_H
#define BOOM_PROTO_HUB_CLIENT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/clock.h"
#include "base/error.h"
#include "proto/message.h"
#include "proto/request.h"

enum hub_client_status {
    HUB_CLIENT_MESSAGE,
    HUB_CLIENT_EMPTY,  /* poll `fd` for more, until hub_client_due() at the latest */
    HUB_CLIENT_CLOSED, /* the hub is gone, or sent an invalid message */
};

struct hub_client {
    const struct hub_client_ops *ops;
    int fd;        /* to poll for reading, or -1 */
    bool outdated; /* the goodbye was for an upgrade: a client of the new program may carry on */
    /* The round trip to a hub on another machine, and the longest that is usual; otherwise 0. */
    int rtt_ms, delay_ms;
    struct catalog *catalog; /* if set, it is kept the same as a server's */
    uint64_t unencodable;    /* the set of types of request that are yet to be refused */
};

struct hub_client_ops {
    void (*send)(struct hub_client *client, const struct request *request);
    enum hub_client_status (*receive)(struct hub_client *client, int64_t now_ms,
                                      struct message *message);
    int64_t (*due)(const struct hub_client *client);
    void (*close)(struct hub_client *client);
};

/*
 * Never waits. A failure shows at a later hub_client_receive(): as HUB_CLIENT_CLOSED, or for a
 * request with a field out of its range as MESSAGE_REFUSED.
 */
void hub_client_send(struct hub_client *client, const struct request *request);

/* For a `send` of hub_client_ops: adds the request's frame to `out`, or has it refused. */
void hub_client_encode(struct hub_client *client, const struct request *request,
                       struct buffer *out);

/* Sends a request that has no body, one with `.on`, one with `.number` and one with `.text`. */
void hub_client_ask(struct hub_client *client, enum request_type type);
void hub_client_ask_on(struct hub_client *client, enum request_type type, bool on);
void hub_client_ask_number(struct hub_client *client, enum request_type type, int number);
void hub_client_ask_text(struct hub_client *client, enum request_type type, const char *text);

/* Sends REQUEST_INPUT. Of too much input, it sends enough to show that. */
void hub_client_send_input(struct hub_client *client, const struct buffer *input);

/* Takes the next message, without waiting. `now_ms`, from clock_ms(), drives an in-process hub. */
enum hub_client_status hub_client_receive(struct hub_client *client, int64_t now_ms,
                                          struct message *message);

/* The time, perhaps past, to call hub_client_receive() even if `fd` stays silent; or TIME_NEVER. */
int64_t hub_client_due(const struct hub_client *client);

/*
 * Like hub_client_receive(), but waits up to `timeout_ms` for something other than
 * HUB_CLIENT_EMPTY.
 */
enum hub_client_status hub_client_await(struct hub_client *client, int timeout_ms,
                                        struct message *message);

/* Delivers what it can of what was sent, and frees the connection. NULL is allowed. */
void hub_client_close(struct hub_client *client);

/* Wraps a connected stream socket, which it makes non-blocking and in the end closes. */
struct hub_client *hub_client_over_socket(int fd, struct error *error);

/*
 * Sends the greeting on a blocking socket and reads nothing, so that the socket can then be handed
 * to a client, or to hub_client_over_socket() for a text command's output.
 */
bool hub_client_greet(int fd, const struct greeting *greeting, struct error *error);

#endif
