/* The text commands that follow `admin`, for the keys that the settings name. */
#include "server/commands/commands.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/text.h"
#include "hub/player_name.h"
#include "proto/network_address.h"

#define KEY_PREFIX "SHA256:"

/* Whom a command is about: whoever has a key or a network, or else just one player. */
struct target {
    char key_or_network[ADDRESS_SIZE];
    struct connection *player;
};

static bool is_fingerprint(const char *word)
{
    return strncmp(word, KEY_PREFIX, strlen(KEY_PREFIX)) == 0 &&
           strlen(word) == CONFIG_FINGERPRINT_SIZE - 1;
}

static bool is_here(const struct connection *connection)
{
    return connection->state == CONNECTION_CLIENT || connection->state == CONNECTION_BOT;
}

/* Takes a word that is a fingerprint, an address or the name of someone here; or ends the command.
 */
static bool take_target(struct command_context *context, struct target *target)
{
    const char *word = command_word(context);

    *target = (struct target){0};
    if (is_fingerprint(word))
        return text_copy(target->key_or_network, sizeof target->key_or_network, word);
    if (address_network(word, target->key_or_network))
        return true;
    for (struct connection *it = context->connection->server->connections; it; it = it->next) {
        if (is_here(it) && name_same(it->identity.name, word)) {
            target->player = it;
            return true;
        }
    }
    command_fail(context->connection, STATUS_FAILED,
                 "'%s' is not a player who is here, a key (SHA256:...) or an address", word);
    return false;
}

static bool covers(const struct target *target, const struct connection *it)
{
    if (it->state != CONNECTION_LOGIN && !is_here(it))
        return false;
    return it == target->player ||
           (target->key_or_network[0] && (strcmp(it->greeting.key, target->key_or_network) == 0 ||
                                          strcmp(it->network, target->key_or_network) == 0));
}

static void log_action(const struct command_context *context, const char *target, const char *text)
{
    const struct greeting *admin = &context->connection->greeting;

    log_event("admin", admin->address, admin->key, "action", context->spec->name, "target", target,
              "text", text, NULL);
}

static void run_who(struct command_context *context)
{
    static const char *const columns[] = {"name",    "address", "key",   "room",
                                          "seconds", "rtt_ms",  "muted", NULL};
    struct table table = {.columns = columns};

    for (struct connection *it = context->connection->server->connections; it; it = it->next) {
        if (!is_here(it))
            continue;
        table_text(&table, it->identity.name);
        table_text(&table, it->greeting.address);
        table_text_if_any(&table, it->greeting.key);
        table_text_if_any(&table, it->member ? hub_room_of(it->member) : "");
        table_number(&table, (clock_ms() - it->state_since) / 1000);
        table_number_if_any(&table, it->latency);
        table_flag(&table, connection_is_muted(it));
    }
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

    hub_status(server->hub, &status);
    table_text(&table, PACKAGE_VERSION);
    table_number(&table, (clock_ms() - server->started_at) / 1000);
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
    log_action(context, "", text);
    hub_announce(context->connection->server->hub, text);
    command_reply_text(context->connection, context->json, "Announced.");
}

static void run_kick(struct command_context *context)
{
    struct target target;
    char words[CHAT_SIZE];
    int count = 0;

    if (!take_target(context, &target))
        return;
    snprintf(words, sizeof words, "An admin has kicked you out%s%s", *context->rest ? ": " : ".",
             context->rest);
    for (struct connection *it = context->connection->server->connections; it; it = it->next) {
        if (covers(&target, it)) {
            log_action(context, it->identity.name, context->rest);
            connection_dismiss(it, words);
            count++;
        }
    }
    if (count == 0)
        command_fail(context->connection, STATUS_FAILED, "nobody here has %s",
                     target.key_or_network);
    else
        command_reply_text(context->connection, context->json, "Kicked %d player%s.", count,
                           count == 1 ? "" : "s");
}

struct ban_job {
    struct job job;
    struct ban ban;
    bool in_force, json;
};

static void store_ban(struct db *db, struct job *base)
{
    struct ban_job *job = (struct ban_job *)base;

    bans_store(db, &job->ban, job->in_force);
}

static void report_ban(void *context, struct job *base, bool stored)
{
    struct ban_job *job = (struct ban_job *)base;
    struct connection *admin = connection_find(context, base->requester);

    if (admin)
        command_reply_text(admin, job->json, "The %s on %s is %s%s.", ban_kind_names[job->ban.kind],
                           job->ban.target, job->in_force ? "in force" : "lifted",
                           stored ? ""
                                  : ", but the database has not taken that yet: see admin status");
}

static void report_delay(void *context, struct job *base)
{
    report_ban(context, base, false);
}

static void enforce(struct server *server, const struct target *target, enum ban_kind kind)
{
    for (struct connection *it = server->connections; it; it = it->next) {
        const struct ban *ban = connection_ban(it, BAN_LOGIN);
        char words[CHAT_SIZE];

        if (!covers(target, it))
            continue;
        if (ban) {
            bans_explain(ban, words, sizeof words);
            connection_dismiss(it, words);
        } else if (kind == BAN_CHAT && it->member) {
            hub_mute(it->member, connection_is_muted(it));
        }
    }
}

static void change_ban(struct command_context *context, const struct target *target,
                       const struct ban *ban, bool in_force)
{
    static const struct job_kind kind = {true, store_ban, report_ban, report_delay, NULL};
    struct server *server = context->connection->server;
    struct ban_job *job = calloc(1, sizeof *job);

    if (!job || (in_force && !bans_add(&server->bans, ban))) {
        free(job);
        command_fail(context->connection, STATUS_FAILED, "out of memory");
        return;
    }
    if (!in_force)
        bans_remove(&server->bans, ban);
    log_action(context, ban->target, ban->reason);
    enforce(server, target, ban->kind);
    server_publish_bans(server);
    *job = (struct ban_job){
        {.kind = &kind, .requester = context->connection->serial}, *ban, in_force, context->json};
    db_worker_submit(server->worker, &job->job);
}

/* Other players may share a guest's address, so a guest is muted for this connection only. */
static void mute_guest(struct command_context *context, struct connection *guest, bool muted)
{
    log_action(context, guest->identity.name, context->rest);
    guest->muted = muted;
    hub_mute(guest->member, connection_is_muted(guest));
    command_reply_text(context->connection, context->json, "%s is %s.", guest->identity.name,
                       connection_is_muted(guest) ? "muted" : "no longer muted");
}

static void set_ban(struct command_context *context, enum ban_kind kind, bool in_force)
{
    struct server *server = context->connection->server;
    struct ban ban = {.kind = kind};
    struct target target;

    if (!take_target(context, &target))
        return;
    if (target.player && !target.player->greeting.key[0] && kind == BAN_CHAT) {
        mute_guest(context, target.player, in_force);
        return;
    }
    if (target.player)
        text_copy(target.key_or_network, sizeof target.key_or_network,
                  target.player->greeting.key[0] ? target.player->greeting.key
                                                 : target.player->network);
    text_copy(ban.target, sizeof ban.target, target.key_or_network);
    text_copy(ban.reason, sizeof ban.reason, context->rest);
    if (!target.key_or_network[0])
        command_fail(context->connection, STATUS_FAILED, "that guest's address is not known");
    else if (in_force && server_config_is_admin(&server->config, target.key_or_network))
        command_fail(context->connection, STATUS_FAILED, "%s is an admin's key",
                     target.key_or_network);
    else if (!in_force && !bans_find(&server->bans, kind, target.key_or_network))
        command_fail(context->connection, STATUS_FAILED, "there is no %s on %s: see admin bans",
                     ban_kind_names[kind], target.key_or_network);
    else
        change_ban(context, &target, &ban, in_force);
}

static void run_ban(struct command_context *context)
{
    set_ban(context, BAN_LOGIN, true);
}

static void run_unban(struct command_context *context)
{
    set_ban(context, BAN_LOGIN, false);
}

static void run_mute(struct command_context *context)
{
    set_ban(context, BAN_CHAT, true);
}

static void run_unmute(struct command_context *context)
{
    set_ban(context, BAN_CHAT, false);
}

static void run_bans(struct command_context *context)
{
    static const char *const columns[] = {"kind", "target", "reason", NULL};
    const struct ban_list *bans = &context->connection->server->bans;
    struct table table = {.columns = columns};

    for (int i = 0; i < bans->count; i++) {
        table_text(&table, ban_kind_names[bans->list[i].kind]);
        table_text(&table, bans->list[i].target);
        table_text_if_any(&table, bans->list[i].reason);
    }
    command_reply_rows(context->connection, context->json, &table, "bans",
                       "Nobody is banned or muted.");
}

static void run_help(struct command_context *context);

static const struct command_spec commands[] = {
    {"who", "", "list the players, with their addresses and keys", 0, 0, run_who},
    {"status", "", "count players, rooms and late ticks", 0, 0, run_status},
    {"announce", "TEXT", "tell everyone", 1, ANY_WORDS, run_announce},
    {"kick", "WHO [REASON]", "disconnect; WHO is a name, key or address", 1, ANY_WORDS, run_kick},
    {"mute", "WHO [REASON]", "keep from chatting", 1, ANY_WORDS, run_mute},
    {"unmute", "WHO", "lift a mute", 1, 1, run_unmute},
    {"ban", "WHO [REASON]", "keep out a key, or an address (a guest's)", 1, ANY_WORDS, run_ban},
    {"unban", "KEY|ADDRESS", "lift a ban", 1, 1, run_unban},
    {"bans", "", "list the bans and mutes", 0, 0, run_bans},
    {"help", "", "show this", 0, 0, run_help},
};

static void run_help(struct command_context *context)
{
    static const char *const columns[] = {"command", "help", NULL};
    struct table table = {.columns = columns};

    command_add_help(&table, "admin ", commands, COUNT(commands));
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
