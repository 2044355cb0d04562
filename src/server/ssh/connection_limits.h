/* Who may connect: the listener's book of connections, with no socket and no clock of its own. */
#ifndef BOOM_SERVER_SSH_CONNECTION_LIMITS_H
#define BOOM_SERVER_SSH_CONNECTION_LIMITS_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#include "base/buffer.h"
#include "base/token_bucket.h"
#include "proto/request.h"
#include "server/config/server_config.h"

enum {
    LIMITS_NETWORKS = 4096, /* whose rate is remembered; past that, the least busy is forgotten */
    LIMITS_GRACE_MS = 2000, /* that a handshake may take before a newcomer can have its place */
};

struct caller {
    pid_t relay;
    char address[ADDRESS_SIZE];
    char network[ADDRESS_SIZE];
    int64_t since_ms;
    bool shaking; /* it has not yet logged in and asked for something */
};

struct network_limit {
    char name[ADDRESS_SIZE];
    struct token_bucket connects;
};

/* Set `config` and zero the rest. The limits may change at any time. */
struct connection_limits {
    const struct server_config *config;
    struct buffer bans;     /* networks, each followed by a newline */
    struct caller *callers; /* oldest first */
    int caller_count, caller_room;
    struct network_limit *networks;
    int network_count;
};

enum verdict {
    VERDICT_ADMIT,
    VERDICT_BANNED,
    VERDICT_CROWDED,  /* max-per-address */
    VERDICT_TOO_FAST, /* connects-per-minute */
    VERDICT_BUSY,     /* max-handshakes */
    VERDICT_NO_ROOM,  /* the machine is out of something */
};

/*
 * Judges a new connection from a numeric address. If it is admitted in place of a stalled
 * handshake, `evict` is that caller, and otherwise NULL.
 */
enum verdict limits_judge(struct connection_limits *limits, const char *address, int64_t now_ms,
                          struct caller **evict);

/* Books the connection that was just admitted. This cannot fail. */
void limits_enter(struct connection_limits *limits, pid_t relay, const char *address,
                  int64_t now_ms);

/* Notes that a caller has asked for something. After the first, each counts as a connection. */
void limits_count_visit(struct connection_limits *limits, struct caller *caller, int64_t now_ms);

/* A caller, or NULL. The pointer is good until the next limits_judge() or limits_leave(). */
struct caller *limits_find(struct connection_limits *limits, pid_t relay);
struct caller *limits_oldest_handshake(struct connection_limits *limits);

void limits_leave(struct connection_limits *limits, struct caller *caller);
void limits_free(struct connection_limits *limits);

#endif
