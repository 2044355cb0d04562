/* One relay's stream. Nothing here waits: what a peer will not take is kept, within limits. */
#ifndef BOOM_SERVER_CONNECTION_H
#define BOOM_SERVER_CONNECTION_H

#include "base/buffer.h"
#include "base/token_bucket.h"
#include "server/state.h"

enum connection_state {
    CONNECTION_NEW,     /* it has yet to greet */
    CONNECTION_LOGIN,   /* a client, whose record is being looked up */
    CONNECTION_CLIENT,  /* a member of the hub */
    CONNECTION_COMMAND, /* waits for a text command's output */
    CONNECTION_CLOSING, /* has had its last message, which may be still on the way */
    CONNECTION_ENDED,
};

struct connection {
    struct server *server;
    struct connection *next;
    uint64_t serial; /* by which a job finds it again, if it is still there */
    enum connection_state state;
    int64_t state_since;

    int fd;
    struct event *readable, *writable;
    struct buffer unread, unsent;
    int64_t blocked_since, silent_since; /* or 0: it takes no bytes; its terminal gives no answer */
    struct token_bucket requests, expensive_requests;

    struct greeting greeting;
    char network[ADDRESS_SIZE];
    struct identity identity;
    char reserved_name[PLAYER_NAME_SIZE]; /* a name that nobody else may have while the database is
                                             asked */
    struct member *member;
    int latency;
    int jobs; /* lookups that are under way for it */
    bool muted;
    bool dropped;
    char why[CHAT_SIZE]; /* it is ending, for the log */
};

/* Takes over a connected stream, or closes it if memory has run out. */
void connection_open(struct server *server, int fd);

/* The connection with this serial number, unless it has ended or is parting. */
struct connection *connection_find(const struct server *server, uint64_t serial);

void connection_set_state(struct connection *connection, enum connection_state state);

/* Enters CONNECTION_CLIENT, and takes up any requests that came during the login. */
void connection_admit(struct connection *connection);

void connection_send(struct connection *connection, const struct message *message);
void connection_send_frames(struct connection *connection, const void *frames, size_t size);
void connection_notify(struct connection *connection, const char *text);

/* These end it, with a last word. It is freed later, so a hub's hook may call them. */
void connection_close(struct connection *connection, const struct message *last);
void connection_dismiss(struct connection *connection, const char *why);

bool connection_is_admin(const struct connection *connection);
bool connection_is_muted(const struct connection *connection);

/* The ban or mute that is on its key or its network, or NULL. An admin is under none. */
const struct ban *connection_ban(const struct connection *connection, enum ban_kind kind);

/* Ends the connections that have kept the server waiting for too long. */
void connections_sweep(struct server *server);

/* Takes those that have ended out of the hub, and frees them. */
void connections_reap(struct server *server);

#endif
