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

static bool is_banned(const struct gate *gate, const char *network)
{
    size_t length = strlen(network);

    for (const char *at = gate->bans.data; at && (at = strstr(at, network)) != NULL; at++)
        if ((at == gate->bans.data || at[-1] == '\n') && at[length] == '\n')
            return true;
    return false;
}

/* Counts the callers from `network`, or from anywhere if that is NULL. */
static int count_callers(const struct gate *gate, const char *network, bool only_shaking)
{
    int count = 0;

    for (int i = 0; i < gate->caller_count; i++)
        count += (!only_shaking || gate->callers[i].shaking) &&
                 (!network || strcmp(gate->callers[i].network, network) == 0);
    return count;
}

static bool reached(int count, int limit)
{
    return limit > 0 && count >= limit;
}

static struct gate_network *find_network(struct gate *gate, const char *name, int64_t now_ms)
{
    struct gate_network *spare = gate->networks;

    for (int i = 0; i < gate->network_count; i++) {
        if (strcmp(gate->networks[i].name, name) == 0)
            return &gate->networks[i];
        if (gate->networks[i].connects.full_at_us < spare->connects.full_at_us)
            spare = &gate->networks[i];
    }
    if (gate->network_count == 0 ||
        (spare->connects.full_at_us > now_ms * 1000 && gate->network_count < GATE_NETWORKS))
        spare = &gate->networks[gate->network_count++];
    *spare = (struct gate_network){0};
    text_copy(spare->name, sizeof spare->name, name);
    return spare;
}

static struct rate connect_rate(const struct gate *gate)
{
    return (struct rate){gate->config->connects_per_minute, 60 * 1000};
}

static bool take_turn(struct gate *gate, const char *network, int64_t now_ms)
{
    struct gate_network *found = find_network(gate, network, now_ms);

    return allowance_take(&found->connects, connect_rate(gate), now_ms);
}

/*
 * If silent connections kept their places, a few of them could lock everyone out. So the oldest
 * handshake gives way once it has had its time, and sooner to a network that has none under way.
 */
static struct caller *pick_stalled(struct gate *gate, const char *network, int64_t now_ms)
{
    struct caller *oldest = gate_oldest_handshake(gate);

    if (now_ms - oldest->since_ms >= GATE_GRACE_MS)
        return oldest;
    if (count_callers(gate, network, true) == 0 && count_callers(gate, oldest->network, true) > 1)
        return oldest;
    return NULL;
}

static bool make_room(struct gate *gate)
{
    if (!gate->networks)
        gate->networks = calloc(GATE_NETWORKS, sizeof *gate->networks);
    if (gate->caller_count == gate->caller_room) {
        int room = max_int(64, 2 * gate->caller_room);
        struct caller *callers = realloc(gate->callers, (size_t)room * sizeof *callers);

        if (!callers)
            return false;
        gate->callers = callers;
        gate->caller_room = room;
    }
    return gate->networks != NULL;
}

enum verdict gate_judge(struct gate *gate, const char *address, int64_t now_ms,
                        struct caller **evict)
{
    char network[ADDRESS_SIZE];

    *evict = NULL;
    if (!address_network(address, network) || !make_room(gate))
        return VERDICT_NO_ROOM;
    if (is_banned(gate, network) && !is_loopback(address))
        return VERDICT_BANNED;
    if (reached(count_callers(gate, network, false), gate->config->max_per_address))
        return VERDICT_CROWDED;
    if (!take_turn(gate, network, now_ms))
        return VERDICT_TOO_FAST;
    if (!reached(count_callers(gate, NULL, true), gate->config->max_handshakes))
        return VERDICT_ADMIT;
    *evict = pick_stalled(gate, network, now_ms);
    return *evict ? VERDICT_ADMIT : VERDICT_BUSY;
}

void gate_enter(struct gate *gate, pid_t relay, const char *address, int64_t now_ms)
{
    struct caller *caller = &gate->callers[gate->caller_count++];

    *caller = (struct caller){.relay = relay, .since_ms = now_ms, .shaking = true};
    text_copy(caller->address, sizeof caller->address, address);
    address_network(address, caller->network);
}

void gate_count_visit(struct gate *gate, struct caller *caller, int64_t now_ms)
{
    if (!caller->shaking)
        allowance_spend(&find_network(gate, caller->network, now_ms)->connects, connect_rate(gate),
                        now_ms, 1);
    caller->shaking = false;
}

struct caller *gate_find(struct gate *gate, pid_t relay)
{
    for (int i = 0; i < gate->caller_count; i++)
        if (gate->callers[i].relay == relay)
            return &gate->callers[i];
    return NULL;
}

struct caller *gate_oldest_handshake(struct gate *gate)
{
    for (int i = 0; i < gate->caller_count; i++)
        if (gate->callers[i].shaking)
            return &gate->callers[i];
    return NULL;
}

void gate_leave(struct gate *gate, struct caller *caller)
{
    const struct caller *end = gate->callers + --gate->caller_count;

    memmove(caller, caller + 1, (size_t)(end - caller) * sizeof *caller);
}

void gate_free(struct gate *gate)
{
    buffer_free(&gate->bans);
    free(gate->callers);
    free(gate->networks);
}
