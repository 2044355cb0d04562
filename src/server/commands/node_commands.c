/* The admin's commands about the machines that a server runs on. */
#include <string.h>

#include "hub/directory.h"
#include "server/cluster/peers.h"
#include "server/commands/admin_target.h"
#include "server/commands/commands.h"

static void add_node(struct table *table, const char *address, const char *state, int players,
                     bool is_this)
{
    table_text_if_any(table, address);
    table_text(table, state);
    table_number(table, players);
    table_flag(table, is_this);
}

static const char *own_address(const struct server *server)
{
    return server->cluster ? server->cluster->self.address : "";
}

static const char *own_state(const struct server *server)
{
    if (server->cluster && server->cluster->held)
        return "held";
    if (!server->drained)
        return "up";
    return hub_is_empty(server->hub) && !(server->cluster && server->cluster->moving) ? "drained"
                                                                                      : "draining";
}

static const char *state_of(const struct peer *peer)
{
    const struct summary *summary = &peer->summary;

    if (!peer_is_reachable(peer))
        return "unreachable";
    if (!summary->drained)
        return "up";
    return summary->moving || summary->code_count || summary->person_count ? "draining" : "drained";
}

void command_nodes(struct command_context *context)
{
    static const char *const columns[] = {"node", "state", "players", "this", NULL};
    const struct server *server = context->connection->server;
    struct table table = {.columns = columns};
    struct hub_status status;

    hub_status(server->hub, &status);
    add_node(&table, own_address(server), own_state(server), status.members, true);
    for (const struct peer *peer = peers_of(server); peer; peer = peer->next)
        add_node(&table, peer->node.address, state_of(peer), peer->summary.lobby.online, false);
    command_reply_rows(context->connection, context->json, &table, "nodes", "");
}

bool command_take_node(struct command_context *context)
{
    const char *address = command_word(&context->rest);
    bool is_this = !address[0] || strcmp(address, own_address(context->connection->server)) == 0;

    if (!is_this)
        command_fail(context->connection, STATUS_FAILED, "no node answers at '%s': see admin nodes",
                     address);
    return is_this;
}

static void set_drained(struct command_context *context, bool drained, const char *outcome)
{
    struct server *server = context->connection->server;

    if (!command_take_node(context))
        return;
    server->drained = drained;
    admin_log(context, own_address(server), "");
    command_reply_text(context->connection, context->json, "%s %s",
                       server->cluster ? own_address(server) : "The server", outcome);
}

void command_drain(struct command_context *context)
{
    set_drained(
        context, true,
        peers_any_active(context->connection->server)
            ? "now fails its health check, and is moving its rooms."
            : "now fails its health check. No other node can take its rooms, so they stay.");
}

void command_undrain(struct command_context *context)
{
    set_drained(context, false, "takes players again.");
}
