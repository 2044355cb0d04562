/* The text commands that follow `admin`, for the keys that the settings name. */
#include "server/commands/commands.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/text.h"
#include "base/time_units.h"
#include "server/cluster/peers.h"
#include "server/commands/admin_target.h"

static void add_people_of(struct table *table, const struct peer *peer)
{
    for (int i = 0; i < peer->summary.person_count; i++) {
        const struct listed_person *person = &peer->summary.people[i];

        if (!person->connected)
            continue;
        table_text(table, person->identity.name);
        table_text(table, person->address);
        table_text_if_any(table, person->key);
        table_text_if_any(table, person->room);
        table_number(table, (clock_ms() - person->since) / SECOND_MS);
        table_number_if_any(table, 0);
        table_flag(table, person->muted);
    }
}

static void run_who(struct command_context *context)
{
    static const char *const columns[] = {"name",    "address", "key",   "room",
                                          "seconds", "rtt_ms",  "muted", NULL};
    struct table table = {.columns = columns};

    for (struct connection *it = context->connection->server->connections; it; it = it->next) {
        if (!connection_is_here(it))
            continue;
        table_text(&table, it->identity.name);
        table_text(&table, it->greeting.address);
        table_text_if_any(&table, it->greeting.key);
        table_text_if_any(&table, it->member ? hub_room_of(it->member) : "");
        table_number(&table, (clock_ms() - it->state_since) / SECOND_MS);
        table_number_if_any(&table, it->latency);
        table_flag(&table, connection_is_muted(it));
    }
    for (const struct peer *peer = peers_of(context->connection->server); peer; peer = peer->next)
        add_people_of(&table, peer);
    command_reply_rows(context->connection, context->json, &table, "players", "Nobody is here.");
}

static void run_status(struct command_context *context)
{
    static const char *const columns[] = {"version",  "uptime",    "players", "playing",
                                          "rooms",    "rounds",    "ticks",   "late_ticks",
                                          "database", "unwritten", NULL};
    const struct server *server = context->connection->server;
    const char *failure = db_worker_error(server->worker);
    struct table table = {.columns = columns};
    struct hub_status status;

    if (!command_take_node(context))
        return;
    hub_status(server->hub, &status);
    table_text(&table, PACKAGE_VERSION);
    table_number(&table, (clock_ms() - server->started_at) / SECOND_MS);
    table_number(&table, status.members);
    table_number(&table, status.playing);
    table_number(&table, status.rooms);
    table_number(&table, (int64_t)status.rounds);
    table_number(&table, (int64_t)status.ticks);
    table_number(&table, (int64_t)status.late_ticks);
    table_text(&table, failure ? failure : "ok");
    table_number(&table, db_worker_backlog(server->worker));
    command_reply_one(context->connection, context->json, &table);
}

static void run_announce(struct command_context *context)
{
    char text[CHAT_SIZE];

    text_clean(text, sizeof text, context->rest, 2 * CHAT_COLUMNS);
    admin_log(context, "", text);
    hub_announce(context->connection->server->hub, text);
    peers_tell(context->connection->server, NEWS_ANNOUNCEMENT, NULL, text);
    command_reply_text(context->connection, context->json, "Announced.");
}

static void run_help(struct command_context *context);

static const struct command_spec commands[] = {
    {"who", "", "list the players, with their addresses and keys", 0, 0, run_who},
    {"status", "", "count players, rooms and late ticks", 0, 1, run_status},
    {"nodes", "", "list the machines of a cluster", 0, 0, command_nodes},
    {"drain", "[NODE]", "fail the health check, and move the rooms away", 0, 1, command_drain},
    {"undrain", "[NODE]", "take players again", 0, 1, command_undrain},
    {"announce", "TEXT", "tell everyone", 1, ANY_WORDS, run_announce},
    {"kick", "WHO [REASON]", "disconnect; WHO is a name, key or address", 1, ANY_WORDS,
     command_admin_kick},
    {"mute", "WHO [REASON]", "keep from chatting", 1, ANY_WORDS, command_admin_mute},
    {"unmute", "WHO", "lift a mute", 1, 1, command_admin_unmute},
    {"ban", "WHO [REASON]", "keep out a key, or an address (a guest's)", 1, ANY_WORDS,
     command_admin_ban},
    {"unban", "KEY|ADDRESS", "lift a ban", 1, 1, command_admin_unban},
    {"bans", "", "list the bans and mutes", 0, 0, command_admin_bans},
    {"reports", "", "show players' reports, with their chat", 0, 0, command_admin_reports},
    {"close", "ID", "delete a report that has been dealt with", 1, 1, command_admin_close},
    {"rename", "NAME NEW", "rename a record", 2, 2, command_admin_rename},
    {"reset", "NAME --yes", "clear a record's rating and statistics", 1, 2, command_admin_reset},
    {"delete", "NAME --yes", "delete a record", 1, 2, command_admin_delete},
    {"keys", "NAME", "list a record's keys", 1, 1, command_keys},
    {"link", "NAME KEY [--yes]", "add a key to a record", 2, 3, command_admin_link},
    {"unlink", "KEY", "take a key from its record", 1, 1, command_admin_unlink},
    {"help", "", "show this", 0, 0, run_help},
};

/* Further ways to give those commands. The rows above stay as scripts know them. */
static const struct command_spec other_forms[] = {
    {"status", "NODE", .help = "show the status of one machine of a cluster"},
    {"mute", "WHO --for DURATION", .help = "mute for a while, such as 30m, 12h or 7d"},
    {"ban", "WHO --for DURATION", .help = "ban for a while; a REASON may follow"},
    {"unban", "NAME", .help = "lift the ban on all of a record's keys"},
};

static void run_help(struct command_context *context)
{
    static const char *const columns[] = {"command", "help", NULL};
    struct table table = {.columns = columns};

    command_add_help(&table, "admin ", commands, COUNT(commands));
    command_add_help(&table, "admin ", other_forms, COUNT(other_forms));
    command_reply_rows(context->connection, context->json, &table, "commands", "");
}

void command_admin(struct command_context *context)
{
    const struct greeting *greeting = &context->connection->greeting;

    if (!connection_is_admin(context->connection)) {
        log_event("refused", greeting->address, greeting->key, "why", "not an admin", NULL);
        command_fail(context->connection, STATUS_FAILED,
                     "permission denied: that needs an admin's key, and you came with %s%s. To "
                     "choose one, use ssh -o IdentitiesOnly=yes -i FILE",
                     greeting->key[0] ? "the key " : "no key", greeting->key);
    } else if (!*context->rest) {
        run_help(context);
    } else {
        command_dispatch(context, "admin ", commands, COUNT(commands));
    }
}
