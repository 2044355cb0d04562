#include "server/commands/admin_commands.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/text.h"
#include "hub/player_name.h"
#include "proto/network_address.h"
#include "server/login.h"

#define KEY_PREFIX "SHA256:"

/* Whom a command is about: whoever has a key or a network, or else just one player. */
struct target {
    char mark[ADDRESS_SIZE];
    struct connection *player;
};

static bool is_fingerprint(const char *word)
{
    return strncmp(word, KEY_PREFIX, strlen(KEY_PREFIX)) == 0 &&
           strlen(word) == CONFIG_FINGERPRINT_SIZE - 1;
}

/* Takes a word that is a fingerprint, an address or the name of someone here; or ends the call. */
static bool take_target(struct command_context *call, struct target *target)
{
    const char *word = command_word(call);

    *target = (struct target){0};
    if (is_fingerprint(word))
        return text_copy(target->mark, sizeof target->mark, word);
    if (address_network(word, target->mark))
        return true;
    for (struct connection *it = call->connection->server->connections; it; it = it->next) {
        if (it->stage == CONNECTION_CLIENT && name_same(it->identity.name, word)) {
            target->player = it;
            return true;
        }
    }
    command_fail(call->connection, STATUS_FAILED,
                 "'%s' is not a player who is here, a key (SHA256:...) or an address", word);
    return false;
}

static bool covers(const struct target *target, const struct connection *it)
{
    if (it->stage != CONNECTION_LOGIN && it->stage != CONNECTION_CLIENT)
        return false;
    return it == target->player ||
           (target->mark[0] && (strcmp(it->greeting.key, target->mark) == 0 ||
                                strcmp(it->network, target->mark) == 0));
}

static void log_deed(const struct command_context *call, const char *target, const char *text)
{
    const struct greeting *admin = &call->connection->greeting;

    log_event("admin", admin->address, admin->key, "action", call->verb->name, "target", target,
              "text", text, NULL);
}

static void run_who(struct command_context *call)
{
    static const char *const columns[] = {"name",    "address", "key",   "room",
                                          "seconds", "rtt_ms",  "muted", NULL};
    struct table table = {.columns = columns};

    for (struct connection *it = call->connection->server->connections; it; it = it->next) {
        if (it->stage != CONNECTION_CLIENT)
            continue;
        table_text(&table, it->identity.name);
        table_text(&table, it->greeting.address);
        table_text_if_any(&table, it->greeting.key);
        table_text_if_any(&table, hub_room_of(it->member));
        table_number(&table, (clock_ms() - it->stage_since) / 1000);
        table_number_if_any(&table, it->latency);
        table_flag(&table, connection_is_muted(it));
    }
    command_reply_rows(call->connection, call->json, &table, "players", "Nobody is here.");
}

static void run_status(struct command_context *call)
{
    static const char *const columns[] = {"version",  "uptime",    "players", "playing",
                                          "rooms",    "rounds",    "ticks",   "late_ticks",
                                          "database", "unwritten", NULL};
    const struct server *server = call->connection->server;
    const char *trouble = db_worker_trouble(server->worker);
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
    table_text(&table, trouble ? trouble : "ok");
    table_number(&table, db_worker_backlog(server->worker));
    command_reply_one(call->connection, call->json, &table);
}

static void run_announce(struct command_context *call)
{
    char text[CHAT_SIZE];

    text_clean(text, sizeof text, call->rest, 2 * CHAT_COLUMNS);
    log_deed(call, "", text);
    hub_announce(call->connection->server->hub, text);
    command_say(call->connection, call->json, "Announced.");
}

static void run_kick(struct command_context *call)
{
    struct target target;
    char words[CHAT_SIZE];
    int count = 0;

    if (!take_target(call, &target))
        return;
    snprintf(words, sizeof words, "An admin has kicked you out%s%s", *call->rest ? ": " : ".",
             call->rest);
    for (struct connection *it = call->connection->server->connections; it; it = it->next) {
        if (covers(&target, it)) {
            log_deed(call, it->identity.name, call->rest);
            connection_dismiss(it, words);
            count++;
        }
    }
    if (count == 0)
        command_fail(call->connection, STATUS_FAILED, "nobody here has %s", target.mark);
    else
        command_say(call->connection, call->json, "Kicked %d player%s.", count,
                    count == 1 ? "" : "s");
}

struct sanction_job {
    struct job job;
    struct sanction sanction;
    bool in_force, json;
};

static void store_sanction(struct db *db, struct job *base)
{
    struct sanction_job *job = (struct sanction_job *)base;

    sanctions_store(db, &job->sanction, job->in_force);
}

static void report_sanction(void *context, struct job *base, bool stored)
{
    struct sanction_job *job = (struct sanction_job *)base;
    struct connection *admin = connection_find(context, base->asker);

    if (admin)
        command_say(admin, job->json, "The %s on %s is %s%s.", sanction_names[job->sanction.kind],
                    job->sanction.target, job->in_force ? "in force" : "lifted",
                    stored ? "" : ", but the database has not taken that yet: see admin status");
}

static void report_delay(void *context, struct job *base)
{
    report_sanction(context, base, false);
}

static void enforce(struct server *server, const struct target *target, enum sanction_kind kind)
{
    for (struct connection *it = server->connections; it; it = it->next) {
        const struct sanction *ban = connection_sanction(it, SANCTION_BAN);
        char words[CHAT_SIZE];

        if (!covers(target, it))
            continue;
        if (ban) {
            sanctions_explain(ban, words, sizeof words);
            connection_dismiss(it, words);
        } else if (kind == SANCTION_MUTE && it->member) {
            hub_mute(it->member, connection_is_muted(it));
        }
    }
}

static void change_sanction(struct command_context *call, const struct target *target,
                            const struct sanction *sanction, bool in_force)
{
    static const struct job_kind kind = {true, store_sanction, report_sanction, report_delay, NULL};
    struct server *server = call->connection->server;
    struct sanction_job *job = calloc(1, sizeof *job);

    if (!job || (in_force && !sanctions_add(&server->sanctions, sanction))) {
        free(job);
        command_fail(call->connection, STATUS_FAILED, "out of memory");
        return;
    }
    if (!in_force)
        sanctions_remove(&server->sanctions, sanction);
    log_deed(call, sanction->target, sanction->reason);
    enforce(server, target, sanction->kind);
    server_publish_bans(server);
    *job = (struct sanction_job){
        {.kind = &kind, .asker = call->connection->serial}, *sanction, in_force, call->json};
    db_worker_submit(server->worker, &job->job);
}

/* Muting a guest's address would silence their neighbours too, so it lasts for their visit. */
static void mute_guest(struct command_context *call, struct connection *guest, bool muted)
{
    log_deed(call, guest->identity.name, call->rest);
    guest->muted = muted;
    hub_mute(guest->member, connection_is_muted(guest));
    command_say(call->connection, call->json, "%s is %s.", guest->identity.name,
                connection_is_muted(guest) ? "muted" : "no longer muted");
}

static void set_sanction(struct command_context *call, enum sanction_kind kind, bool in_force)
{
    struct server *server = call->connection->server;
    struct sanction sanction = {.kind = kind};
    struct target target;

    if (!take_target(call, &target))
        return;
    if (target.player && !target.player->greeting.key[0] && kind == SANCTION_MUTE) {
        mute_guest(call, target.player, in_force);
        return;
    }
    if (target.player)
        text_copy(target.mark, sizeof target.mark,
                  target.player->greeting.key[0] ? target.player->greeting.key
                                                 : target.player->network);
    text_copy(sanction.target, sizeof sanction.target, target.mark);
    text_copy(sanction.reason, sizeof sanction.reason, call->rest);
    if (!target.mark[0])
        command_fail(call->connection, STATUS_FAILED, "that guest's address is not known");
    else if (in_force && server_config_is_admin(&server->config, target.mark))
        command_fail(call->connection, STATUS_FAILED, "%s is an admin's key", target.mark);
    else if (!in_force && !sanctions_find(&server->sanctions, kind, target.mark))
        command_fail(call->connection, STATUS_FAILED, "there is no %s on %s: see admin bans",
                     sanction_names[kind], target.mark);
    else
        change_sanction(call, &target, &sanction, in_force);
}

static void run_ban(struct command_context *call)
{
    set_sanction(call, SANCTION_BAN, true);
}

static void run_unban(struct command_context *call)
{
    set_sanction(call, SANCTION_BAN, false);
}

static void run_mute(struct command_context *call)
{
    set_sanction(call, SANCTION_MUTE, true);
}

static void run_unmute(struct command_context *call)
{
    set_sanction(call, SANCTION_MUTE, false);
}

static void run_bans(struct command_context *call)
{
    static const char *const columns[] = {"kind", "target", "reason", NULL};
    const struct sanctions *sanctions = &call->connection->server->sanctions;
    struct table table = {.columns = columns};

    for (int i = 0; i < sanctions->count; i++) {
        table_text(&table, sanction_names[sanctions->list[i].kind]);
        table_text(&table, sanctions->list[i].target);
        table_text_if_any(&table, sanctions->list[i].reason);
    }
    command_reply_rows(call->connection, call->json, &table, "bans", "Nobody is banned or muted.");
}

static void run_help(struct command_context *call);

static const struct command_spec verbs[] = {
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

static void run_help(struct command_context *call)
{
    static const char *const columns[] = {"command", "help", NULL};
    struct table table = {.columns = columns};

    command_list_verbs(&table, "admin ", verbs, COUNT(verbs));
    command_reply_rows(call->connection, call->json, &table, "commands", "");
}

void admin_run(struct command_context *call)
{
    const struct greeting *greeting = &call->connection->greeting;

    if (!connection_is_admin(call->connection)) {
        log_event("refused", greeting->address, greeting->key, "why", "not an admin", NULL);
        command_fail(call->connection, STATUS_FAILED,
                     "permission denied: that needs an admin's key");
    } else if (!*call->rest) {
        run_help(call);
    } else {
        command_dispatch(call, "admin ", verbs, COUNT(verbs));
    }
}
