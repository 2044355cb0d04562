#include "server/ssh/connection_limits.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "proto/network_address.h"

/* A ban on loopback is left to the hub, which lets an admin in to lift it. */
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

/* Counts the peers from `network`, or from anywhere if that is NULL. */
static int count_peers(const struct connection_limits *limits, const char *network,
                       bool only_handshakes)
{
    int count = 0;

    for (int i = 0; i < limits->peer_count; i++)
        count += (!only_handshakes || limits->peers[i].in_handshake) &&
                 (!network || strcmp(limits->peers[i].network, network) == 0);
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

static bool take_connect_token(struct connection_limits *limits, const char *network,
                               int64_t now_ms)
{
    struct network_limit *found = find_network(limits, network, now_ms);

    return token_bucket_take(&found->connects, connect_rate(limits), now_ms);
}

/*
 * If silent connections kept their places, a few of them could lock everyone out. So the oldest
 * handshake gives way once it has had its time, and sooner to a network that has none under way.
 */
static struct relay_entry *pick_stalled(struct connection_limits *limits, const char *network,
                                        int64_t now_ms)
{
    struct relay_entry *oldest = limits_oldest_handshake(limits);

    if (now_ms - oldest->since_ms >= LIMITS_GRACE_MS)
        return oldest;
    if (count_peers(limits, network, true) == 0 && count_peers(limits, oldest->network, true) > 1)
        return oldest;
    return NULL;
}

static bool reserve(struct connection_limits *limits)
{
    if (!limits->networks)
        limits->networks = calloc(LIMITS_NETWORKS, sizeof *limits->networks);
    if (limits->peer_count == limits->peer_capacity) {
        int room = max_int(64, 2 * limits->peer_capacity);
        struct relay_entry *peers = realloc(limits->peers, (size_t)room * sizeof *peers);

        if (!peers)
            return false;
        limits->peers = peers;
        limits->peer_capacity = room;
    }
    return limits->networks != NULL;
}

enum verdict limits_check(struct connection_limits *limits, const char *address, int64_t now_ms,
                          struct relay_entry **evict)
{
    char network[ADDRESS_SIZE];

    *evict = NULL;
    if (!address_network(address, network) || !reserve(limits))
        return VERDICT_NO_ROOM;
    if (is_banned(limits, network) && !is_loopback(address))
        return VERDICT_BANNED;
    if (reached(count_peers(limits, network, false), limits->config->max_per_address))
        return VERDICT_CROWDED;
    if (!take_connect_token(limits, network, now_ms))
        return VERDICT_TOO_FAST;
    if (!reached(count_peers(limits, NULL, true), limits->config->max_handshakes))
        return VERDICT_ADMIT;
    *evict = pick_stalled(limits, network, now_ms);
    return *evict ? VERDICT_ADMIT : VERDICT_BUSY;
}

void limits_add(struct connection_limits *limits, pid_t relay, const char *address, int64_t now_ms)
{
    struct relay_entry *peer = &limits->peers[limits->peer_count++];

    *peer = (struct relay_entry){.relay = relay, .since_ms = now_ms, .in_handshake = true};
    text_copy(peer->address, sizeof peer->address, address);
    address_network(address, peer->network);
}

void limits_count_channel(struct connection_limits *limits, struct relay_entry *peer,
                          int64_t now_ms)
{
    if (!peer->in_handshake)
        token_bucket_spend(&find_network(limits, peer->network, now_ms)->connects,
                           connect_rate(limits), now_ms, 1);
    peer->in_handshake = false;
}

struct relay_entry *limits_find(struct connection_limits *limits, pid_t relay)
{
    for (int i = 0; i < limits->peer_count; i++)
        if (limits->peers[i].relay == relay)
            return &limits->peers[i];
    return NULL;
}

struct relay_entry *limits_oldest_handshake(struct connection_limits *limits)
{
    for (int i = 0; i < limits->peer_count; i++)
        if (limits->peers[i].in_handshake)
            return &limits->peers[i];
    return NULL;
}

void limits_remove(struct connection_limits *limits, struct relay_entry *peer)
{
    const struct relay_entry *end = limits->peers + --limits->peer_count;

    memmove(peer, peer + 1, (size_t)(end - peer) * sizeof *peer);
}

void limits_free(struct connection_limits *limits)
{
    buffer_free(&limits->bans);
    free(limits->peers);
    free(limits->networks);
}
