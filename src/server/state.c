#include "server/state.h"

#include "base/buffer.h"
#include "proto/network_address.h"

uint64_t server_random(void)
{
    uint64_t bits;

    evutil_secure_rng_get_bytes(&bits, sizeof bits);
    return bits;
}

void server_publish_bans(const struct server *server)
{
    struct buffer networks = {0};
    char network[ADDRESS_SIZE];

    buffer_add(&networks, "", 0);
    /* The listener keeps no time, so a timed ban is left to the hub. */
    for (int i = 0; i < server->bans.count; i++)
        if (server->bans.list[i].kind == BAN_LOGIN && !server->bans.list[i].expires_at &&
            address_network(server->bans.list[i].target, network))
            buffer_printf(&networks, "%s\n", network);
    if (server->options.bans_changed && !networks.failed)
        server->options.bans_changed(server->options.context, networks.data);
    buffer_free(&networks);
}
