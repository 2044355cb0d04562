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
    GATE_NETWORKS = 4096, /* whose rate is remembered; past that, the least busy is forgotten */
    GATE_GRACE_MS = 2000, /* that a handshake may take before a newcomer can have its place */
};

struct caller {
    pid_t relay;
    char address[ADDRESS_SIZE];
    char network[ADDRESS_SIZE];
    int64_t since_ms;
    bool shaking; /* it has not yet logged in and asked for something */
};

struct gate_network {
    char name[ADDRESS_SIZE];
    struct allowance connects;
};

/* Set `config` and zero the rest. The limits may change at any time. */
struct gate {
    const struct server_config *config;
    struct buffer bans;     /* networks, each followed by a newline */
    struct caller *callers; /* oldest first */
    int caller_count, caller_room;
    struct gate_network *networks;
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
enum verdict gate_judge(struct gate *gate, const char *address, int64_t now_ms,
                        struct caller **evict);

/* Books the connection that was just admitted. This cannot fail. */
void gate_enter(struct gate *gate, pid_t relay, const char *address, int64_t now_ms);

/* Notes that a caller has asked for something. After the first, each counts as a connection. */
void gate_count_visit(struct gate *gate, struct caller *caller, int64_t now_ms);

/* A caller, or NULL. The pointer is good until the next gate_judge() or gate_leave(). */
struct caller *gate_find(struct gate *gate, pid_t relay);
struct caller *gate_oldest_handshake(struct gate *gate);

void gate_leave(struct gate *gate, struct caller *caller);
void gate_free(struct gate *gate);

#endif
