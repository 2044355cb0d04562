#include "server/ssh/connection_limits.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "proto/network_address.h"

/* The hub still turns a banned loopback away, but lets in the admin who has come to lift the ban.
 */
static bool is_loopback(const char *address)
{
    return strncmp(address, "127.", 4) == 0 || strcmp(address, "::1") == 0;
}

static bool is_banned(const struct connection_limits *limits, const char *network)
{
    size_t length = strlen(network);

    for (const char *at = limits->bans.data; at && (at = strstr(at, network)) != NULL; at++)
        if ((at == limits->bans.data || at[-1] == '\n') && at[length] == '\n')
            return true;
    return false;
}

/* Counts the callers from `network`, or from anywhere if that is NULL. */
static int count_callers(const struct connection_limits *limits, const char *network,
                         bool only_shaking)
{
    int count = 0;

    for (int i = 0; i < limits->caller_count; i++)
        count += (!only_shaking || limits->callers[i].shaking) &&
                 (!network || strcmp(limits->callers[i].network, network) == 0);
    return count;
}

static bool reached(int count, int limit)
{
    return limit > 0 && count >= limit;
}

static struct network_limit *find_network(struct connection_limits *limits, const char *name,
                                          int64_t now_ms)
{
    struct network_limit *spare = limits->networks;

    for (int i = 0; i < limits->network_count; i++) {
        if (strcmp(limits->networks[i].name, name) == 0)
            return &limits->networks[i];
        if (limits->networks[i].connects.full_at_us < spare->connects.full_at_us)
            spare = &limits->networks[i];
    }
    if (limits->network_count == 0 ||
        (spare->connects.full_at_us > now_ms * 1000 && limits->network_count < LIMITS_NETWORKS))
        spare = &limits->networks[limits->network_count++];
    *spare = (struct network_limit){0};
    text_copy(spare->name, sizeof spare->name, name);
    return spare;
}

static struct rate connect_rate(const struct connection_limits *limits)
{
    return (struct rate){limits->config->connects_per_minute, 60 * 1000};
}

static bool take_turn(struct connection_limits *limits, const char *network, int64_t now_ms)
{
    struct network_limit *found = find_network(limits, network, now_ms);

    return token_bucket_take(&found->connects, connect_rate(limits), now_ms);
}

/*
 * If silent connections kept their places, a few of them could lock everyone out. So the oldest
 * handshake gives way once it has had its time, and sooner to a network that has none under way.
 */
static struct caller *pick_stalled(struct connection_limits *limits, const char *network,
                                   int64_t now_ms)
{
    struct caller *oldest = limits_oldest_handshake(limits);

    if (now_ms - oldest->since_ms >= LIMITS_GRACE_MS)
        return oldest;
    if (count_callers(limits, network, true) == 0 &&
        count_callers(limits, oldest->network, true) > 1)
        return oldest;
    return NULL;
}

static bool make_room(struct connection_limits *limits)
{
    if (!limits->networks)
        limits->networks = calloc(LIMITS_NETWORKS, sizeof *limits->networks);
    if (limits->caller_count == limits->caller_room) {
        int room = max_int(64, 2 * limits->caller_room);
        struct caller *callers = realloc(limits->callers, (size_t)room * sizeof *callers);

        if (!callers)
            return false;
        limits->callers = callers;
        limits->caller_room = room;
    }
    return limits->networks != NULL;
}

enum verdict limits_judge(struct connection_limits *limits, const char *address, int64_t now_ms,
                          struct caller **evict)
{
    char network[ADDRESS_SIZE];

    *evict = NULL;
    if (!address_network(address, network) || !make_room(limits))
        return VERDICT_NO_ROOM;
    if (is_banned(limits, network) && !is_loopback(address))
        return VERDICT_BANNED;
    if (reached(count_callers(limits, network, false), limits->config->max_per_address))
        return VERDICT_CROWDED;
    if (!take_turn(limits, network, now_ms))
        return VERDICT_TOO_FAST;
    if (!reached(count_callers(limits, NULL, true), limits->config->max_handshakes))
        return VERDICT_ADMIT;
    *evict = pick_stalled(limits, network, now_ms);
    return *evict ? VERDICT_ADMIT : VERDICT_BUSY;
}

void limits_enter(struct connection_limits *limits, pid_t relay, const char *address,
                  int64_t now_ms)
{
    struct caller *caller = &limits->callers[limits->caller_count++];

    *caller = (struct caller){.relay = relay, .since_ms = now_ms, .shaking = true};
    text_copy(caller->address, sizeof caller->address, address);
    address_network(address, caller->network);
}

void limits_count_visit(struct connection_limits *limits, struct caller *caller, int64_t now_ms)
{
    if (!caller->shaking)
        token_bucket_spend(&find_network(limits, caller->network, now_ms)->connects,
                           connect_rate(limits), now_ms, 1);
    caller->shaking = false;
}

struct caller *limits_find(struct connection_limits *limits, pid_t relay)
{
    for (int i = 0; i < limits->caller_count; i++)
        if (limits->callers[i].relay == relay)
            return &limits->callers[i];
    return NULL;
}

struct caller *limits_oldest_handshake(struct connection_limits *limits)
{
    for (int i = 0; i < limits->caller_count; i++)
        if (limits->callers[i].shaking)
            return &limits->callers[i];
    return NULL;
}

void limits_leave(struct connection_limits *limits, struct caller *caller)
{
    const struct caller *end = limits->callers + --limits->caller_count;

    memmove(caller, caller + 1, (size_t)(end - caller) * sizeof *caller);
}

void limits_free(struct connection_limits *limits)
{
    buffer_free(&limits->bans);
    free(limits->callers);
    free(limits->networks);
}
