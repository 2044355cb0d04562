/* The text commands with which an admin kicks, mutes and bans. */
#include "server/commands/commands.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/text.h"
#include "server/cluster/peers.h"
#include "server/commands/admin_target.h"
#include "server/jobs/reload.h"

#define ANY_PLAYER "a player's name"

static void kick(struct command_context *context, const struct admin_target *target)
{
    char words[CHAT_SIZE];
    int count = 0;

    snprintf(words, sizeof words, "An admin has kicked you out%s%s", *context->rest ? ": " : ".",
             context->rest);
    for (struct connection *it = context->connection->server->connections; it; it = it->next) {
        if (admin_target_covers(target, it)) {
            admin_log(context, it->identity.name, context->rest);
            connection_dismiss(it, words);
            count++;
        }
    }
    for (int i = 0; i < target->count && !target->guest; i++) {
        int elsewhere = peers_kick(context->connection->server, target->keys_or_network[i], words);

        if (elsewhere > 0)
            admin_log(context, target->keys_or_network[i], context->rest);
        count += elsewhere;
    }
    if (count > 0)
        command_reply_text(context->connection, context->json, "Kicked %d player%s.", count,
                           count == 1 ? "" : "s");
    else if (target->name[0])
        command_fail(context->connection, STATUS_FAILED, "%s is not here", target->name);
    else
        command_fail(context->connection, STATUS_FAILED, "nobody here has %s",
                     target->keys_or_network[0]);
}

void command_admin_kick(struct command_context *context)
{
    admin_find_target(context, "a player who is here", kick);
}

/* The same ban on each of a target's keys. */
struct ban_job {
    struct job job;
    int count;
    struct ban bans[KEYS_PER_PLAYER];
    bool in_force, json;
};

static void store_bans(struct db *db, struct job *base)
{
    struct ban_job *job = (struct ban_job *)base;

    for (int i = 0; i < job->count; i++)
        bans_store(db, &job->bans[i], job->in_force);
    reload_announce(db, RELOAD_BANS);
}

static void report_bans(void *server, struct job *base, bool stored)
{
    struct ban_job *job = (struct ban_job *)base;
    struct connection *admin = connection_find(server, base->requester);
    char targets[KEYS_PER_PLAYER * ADDRESS_SIZE] = "";

    for (int i = 0; i < job->count; i++)
        text_list_add(targets, sizeof targets, job->bans[i].target);
    if (stored)
        reload_start(server, RELOAD_BANS);
    if (admin)
        command_reply_text(
            admin, job->json, "The %s on %s is %s%s.", ban_kind_names[job->bans[0].kind], targets,
            job->in_force ? "in force" : "lifted",
            stored ? "" : ", but the database has not taken that yet: see admin status");
}

static void report_delay(void *server, struct job *base)
{
    report_bans(server, base, false);
}

/* It takes effect here at once, even while the database cannot store it. */
static void change_bans(struct command_context *context, const struct admin_target *target,
                        struct ban ban, bool in_force)
{
    static const struct job_kind kind = {.writes = true,
                                         .work = store_bans,
                                         .done = report_bans,
                                         .retried = true,
                                         .delayed = report_delay};
    struct server *server = context->connection->server;
    struct ban_job *job = calloc(1, sizeof *job);
    bool ok = job != NULL;

    for (int i = 0; ok && i < target->count; i++) {
        text_copy(ban.target, sizeof ban.target, target->keys_or_network[i]);
        bans_remove(&server->bans, &ban);
        ok = !in_force || bans_add(&server->bans, &ban);
        job->bans[job->count++] = ban;
        admin_log(context, ban.target, ban.reason);
    }
    if (!ok) {
        free(job);
        command_fail(context->connection, STATUS_FAILED, "out of memory");
        return;
    }
    reload_enforce_bans(server);
    job->job = (struct job){.kind = &kind, .requester = context->connection->serial};
    job->in_force = in_force;
    job->json = context->json;
    db_worker_submit(server->worker, &job->job);
}

/* Other players may share a guest's address, so a guest is muted for this connection only. */
static void mute_guest(struct command_context *context, struct connection *guest, int64_t until)
{
    admin_log(context, guest->identity.name, context->rest);
    guest->muted_until = until;
    hub_mute(guest->member, connection_is_muted(guest));
    command_reply_text(context->connection, context->json, "%s is %s.", guest->identity.name,
                       connection_is_muted(guest) ? "muted" : "no longer muted");
}

/* Takes `[--for DURATION] [REASON]`. */
static bool take_terms(struct command_context *context, struct ban *ban, struct error *error)
{
    char duration[COMMAND_LINE_SIZE];
    int seconds;

    ban->since = time(NULL);
    if (command_take_value(&context->rest, "--for", duration)) {
        if (!parse_duration(duration, &seconds, error))
            return error_prefix(error, "--for");
        ban->expires_at = ban->since + seconds;
    }
    return text_copy(ban->reason, sizeof ban->reason, context->rest) ||
           error_set(error, "the reason is longer than %d bytes", REASON_SIZE - 1);
}

static const char *find_admin_key(const struct server *server, const struct admin_target *target)
{
    for (int i = 0; i < target->count; i++)
        if (server_config_is_admin(&server->config, target->keys_or_network[i]))
            return target->keys_or_network[i];
    return NULL;
}

static void impose(struct command_context *context, const struct admin_target *target,
                   enum ban_kind kind)
{
    const char *admin_key = find_admin_key(context->connection->server, target);
    struct ban ban = {.kind = kind};
    struct error error;

    text_copy(ban.name, sizeof ban.name, target->name);
    if (!take_terms(context, &ban, &error))
        command_fail(context->connection, STATUS_USAGE, "%s", error.text);
    else if (target->guest && kind == BAN_CHAT)
        mute_guest(context, target->guest, ban.expires_at ? ban.expires_at : INT64_MAX);
    else if (target->count == 0)
        command_fail(context->connection, STATUS_FAILED, "that guest's address is not known");
    else if (admin_key)
        command_fail(context->connection, STATUS_FAILED, "%s is an admin's key", admin_key);
    else
        change_bans(context, target, ban, true);
}

static void lift(struct command_context *context, const struct admin_target *target,
                 enum ban_kind kind)
{
    bool found = false;

    for (int i = 0; i < target->count; i++)
        found |=
            bans_find(&context->connection->server->bans, kind, target->keys_or_network[i]) != NULL;
    if (target->guest && kind == BAN_CHAT)
        mute_guest(context, target->guest, 0);
    else if (found)
        change_bans(context, target, (struct ban){.kind = kind}, false);
    else
        command_fail(context->connection, STATUS_FAILED, "there is no %s on %s: see admin bans",
                     ban_kind_names[kind], target->keys_or_network[0]);
}

static void ban(struct command_context *context, const struct admin_target *target)
{
    impose(context, target, BAN_LOGIN);
}

static void mute(struct command_context *context, const struct admin_target *target)
{
    impose(context, target, BAN_CHAT);
}

static void unban(struct command_context *context, const struct admin_target *target)
{
    lift(context, target, BAN_LOGIN);
}

static void unmute(struct command_context *context, const struct admin_target *target)
{
    lift(context, target, BAN_CHAT);
}

void command_admin_ban(struct command_context *context)
{
    admin_find_target(context, ANY_PLAYER, ban);
}

void command_admin_mute(struct command_context *context)
{
    admin_find_target(context, ANY_PLAYER, mute);
}

void command_admin_unban(struct command_context *context)
{
    admin_find_target(context, ANY_PLAYER, unban);
}

void command_admin_unmute(struct command_context *context)
{
    admin_find_target(context, ANY_PLAYER, unmute);
}

static bool any_has_a_date(const struct ban_list *bans)
{
    for (int i = 0; i < bans->count; i++)
        if (bans->list[i].since && !ban_has_expired(&bans->list[i]))
            return true;
    return false;
}

/* A list of bans from before they had dates is printed as it was then. */
void command_admin_bans(struct command_context *context)
{
    static const char *const columns[] = {"kind",  "target", "reason", "name",
                                          "since", "until",  NULL};
    static const char *const undated[] = {"kind", "target", "reason", NULL};
    const struct ban_list *bans = &context->connection->server->bans;
    bool dated = context->json || any_has_a_date(bans);
    struct table table = {.columns = dated ? columns : undated};

    for (int i = 0; i < bans->count; i++) {
        const struct ban *it = &bans->list[i];

        if (ban_has_expired(it))
            continue;
        table_text(&table, ban_kind_names[it->kind]);
        table_text(&table, it->target);
        table_text_if_any(&table, it->reason);
        if (!dated)
            continue;
        table_text_if_any(&table, it->name);
        table_time_if_any(&table, (uint64_t)it->since);
        table_time_if_any(&table, (uint64_t)it->expires_at);
    }
    command_reply_rows(context->connection, context->json, &table, "bans",
                       "Nobody is banned or muted.");
}
