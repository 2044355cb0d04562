/* Decides which connections the listener admits. It has no socket and no clock of its own. */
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

struct relay_entry {
    pid_t relay;
    char address[ADDRESS_SIZE];
    char network[ADDRESS_SIZE];
    int64_t since_ms;
    bool in_handshake; /* it has not yet logged in and asked for something */
};

struct network_limit {
    char name[ADDRESS_SIZE];
    struct token_bucket connects;
};

/* Set `config` and zero the rest. The limits may change at any time. */
struct connection_limits {
    const struct server_config *config;
    struct buffer bans;        /* networks, each followed by a newline */
    struct relay_entry *peers; /* oldest first */
    int peer_count, peer_capacity;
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
 * Checks a new connection from a numeric address. If it is admitted in place of a stalled
 * handshake, `evict` is that peer, and otherwise NULL.
 */
enum verdict limits_check(struct connection_limits *limits, const char *address, int64_t now_ms,
                          struct relay_entry **evict);

/* Records the connection that was just admitted. This cannot fail. */
void limits_add(struct connection_limits *limits, pid_t relay, const char *address, int64_t now_ms);

/* Notes that a peer has asked for something. After the first, each counts as a connection. */
void limits_count_channel(struct connection_limits *limits, struct relay_entry *peer,
                          int64_t now_ms);

/* A peer, or NULL. The pointer is good until the next limits_check() or limits_remove(). */
struct relay_entry *limits_find(struct connection_limits *limits, pid_t relay);
struct relay_entry *limits_oldest_handshake(struct connection_limits *limits);

void limits_remove(struct connection_limits *limits, struct relay_entry *peer);
void limits_free(struct connection_limits *limits);

#endif
