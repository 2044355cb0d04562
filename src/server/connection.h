/* A stream between the hub and one client or text command. Nothing here blocks. */
#ifndef BOOM_SERVER_CONNECTION_H
#define BOOM_SERVER_CONNECTION_H

#include "base/buffer.h"
#include "base/token_bucket.h"
#include "hub/outside_bots.h"
#include "server/records/reports.h"
#include "server/state.h"

enum connection_state {
    CONNECTION_NEW,       /* it has yet to greet */
    CONNECTION_LOGIN,     /* a client, whose record is being looked up */
    CONNECTION_CLIENT,    /* a member of the hub */
    CONNECTION_COMMAND,   /* waits for a text command's output */
    CONNECTION_BOT,       /* an outside bot that the hub has */
    CONNECTION_FORWARDED, /* another node serves it */
    CONNECTION_CLOSING,   /* has had its last message, which may be still on the way */
    CONNECTION_ENDED,
};

struct connection;

/* Takes each request. It returns false for one that breaks the protocol, which ends the stream. */
typedef bool request_handler(struct connection *connection, const struct request *request);

struct connection {
    struct server *server;
    struct connection *next;
    uint64_t serial; /* by which a job finds it again, if it is still there */
    enum connection_state state;
    int64_t state_since;

    struct bufferevent *stream;
    request_handler *handler;
    bool paused;         /* its requests wait, until connection_resume() */
    struct route *route; /* in a cluster: see cluster/forwarding.h */
    void (*free_route)(struct route *route);
    int64_t silent_since; /* when its terminal stopped answering, or 0 */
    bool has_relay;       /* which reports on its link */
    bool link_is_silent;
    int64_t heard_at;        /* when that last reported the link alive */
    bool awaits_other_links; /* its login waits to learn if another link of its key is alive */
    struct token_bucket requests, expensive_requests;

    struct greeting greeting;
    char network[ADDRESS_SIZE];
    struct identity identity;
    char reserved_name[PLAYER_NAME_SIZE]; /* held for it while the database is asked */
    struct member *member;
    struct outside_bot *outside_bot;
    struct job
        *logout_job; /* for the database once it has logged out, whatever the cause; or NULL */
    int latency;
    int queries;                        /* under way for it */
    int64_t muted_until;                /* for a guest, in seconds since 1970 */
    int64_t player;                     /* the id of its record */
    bool queued;                        /* its login waits for a place on a full server */
    char first_key[FINGERPRINT_SIZE];   /* see login/first_key.h; or empty */
    char recent_chat[RECENT_CHAT_SIZE]; /* see reporting.h */
    struct upload_name awaited_file;    /* of a text command; or with no name */
    bool wants_json;                    /* once that has come */
    bool dropped;                       /* the link was lost, so the hub may hold its seat */
    char why[CHAT_SIZE];                /* why it ended, for the log */
};

/* Takes over a connected stream, or closes it and returns NULL if memory has run out. */
struct connection *connection_open(struct server *server, int fd, request_handler *handler);

/* The connection with this serial number, unless it has ended or is closing. */
struct connection *connection_find(const struct server *server, uint64_t serial);

/* Whether it is a client or a bot that has logged in. */
bool connection_is_here(const struct connection *connection);

/* The one that is here under this name, or NULL. */
struct connection *connection_by_name(const struct server *server, const char *name);

void connection_set_state(struct connection *connection, enum connection_state state);

/* Enters CONNECTION_CLIENT, and takes up any requests that came during the login. */
void connection_admit(struct connection *connection);
void connection_resume(struct connection *connection);

void connection_send(struct connection *connection, const struct message *message);
void connection_send_frames(struct connection *connection, const void *frames, size_t size);
void connection_notify(struct connection *connection, const char *text);
void connection_refuse(struct connection *connection, enum request_type type, const char *why);

/* Whether output is waiting that the socket would not take. */
bool connection_is_behind(const struct connection *connection);

/* These end it; the first two after a last message. It is freed later, so hooks may call them. */
void connection_close(struct connection *connection, const struct message *last);
void connection_dismiss(struct connection *connection, const char *why);
void connection_drop(struct connection *connection, const char *why);

/* Ends it once what it was sent has gone. */
void connection_end(struct connection *connection);

/* Ends a screen so that its relay starts another. `boom join` reconnects as after any lost link. */
void connection_restart(struct connection *connection, const char *why);

bool connection_is_admin(const struct connection *connection);
bool connection_is_muted(const struct connection *connection);

/* The ban or mute that is on its key or its network, or NULL. An admin is under none. */
const struct ban *connection_ban(const struct connection *connection, enum ban_kind kind);

/* Logs out a connection that is closing, and returns its member, which is still in the hub. */
struct member *connection_release(struct connection *connection);

/* Takes those that have ended out of the hub, and frees them. */
void connections_reap(struct server *server);

#endif
