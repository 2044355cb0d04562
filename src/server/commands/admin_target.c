#include "server/commands/admin_target.h"

#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/text.h"
#include "hub/player_name.h"
#include "proto/network_address.h"
#include "server/records/bots.h"
#include "server/records/keys.h"
#include "server/records/players.h"

#define KEY_PREFIX "SHA256:"

struct target_job {
    struct job job;
    struct command_context context;
    char rest[COMMAND_LINE_SIZE];
    const char *expected;
    target_found *found;
    char word[ADDRESS_SIZE]; /* a name or a key */
    struct admin_target target;
};

bool admin_is_fingerprint(const char *word)
{
    return strncmp(word, KEY_PREFIX, strlen(KEY_PREFIX)) == 0 &&
           strlen(word) == CONFIG_FINGERPRINT_SIZE - 1;
}

int64_t admin_find_record(struct db *db, const char *word)
{
    return admin_is_fingerprint(word) ? players_by_key(db, word) : players_by_name(db, word);
}

void admin_log(const struct command_context *context, const char *target, const char *text)
{
    const struct greeting *admin = &context->connection->greeting;

    log_event("admin", admin->address, admin->key, "action", context->spec->name, "target", target,
              "text", text, NULL);
}

bool admin_target_covers(const struct admin_target *target, const struct connection *connection)
{
    if (connection->state != CONNECTION_LOGIN && !connection_is_here(connection))
        return false;
    if (target->guest)
        return connection == target->guest;
    for (int i = 0; i < target->count; i++)
        if (strcmp(connection->greeting.key, target->keys_or_network[i]) == 0 ||
            strcmp(connection->network, target->keys_or_network[i]) == 0)
            return true;
    return false;
}

static void add(struct admin_target *target, const char *key_or_network)
{
    if (key_or_network[0] && target->count < KEYS_PER_PLAYER)
        text_copy(target->keys_or_network[target->count++], ADDRESS_SIZE, key_or_network);
}

static void read_record(struct db *db, struct job *base)
{
    struct target_job *job = (struct target_job *)base;
    int64_t player = admin_find_record(db, job->word);
    struct profile profile = {0};
    struct key_list keys;
    char bot[FINGERPRINT_SIZE];

    players_read_unranked(db, player, &profile);
    keys_list(db, player, &keys);
    if (player)
        text_copy(job->target.name, sizeof job->target.name, profile.record.name);
    for (int i = 0; i < keys.count; i++)
        add(&job->target, keys.keys[i].fingerprint);
    bots_key_by_name(db, job->word, bot);
    if (player || !bot[0])
        return;
    add(&job->target, bot);
    text_copy(job->target.name, sizeof job->target.name, job->word);
}

/* A ban keeps the name of a guest, or of a record that was deleted since. */
static void add_banned(struct admin_target *target, const struct ban_list *bans, const char *name)
{
    for (int i = 0; i < bans->count; i++)
        if (bans->list[i].name[0] && name_same(bans->list[i].name, name))
            add(target, bans->list[i].target);
    text_copy(target->name, sizeof target->name, name);
}

static void record_read(void *context, struct job *base, bool ok)
{
    struct target_job *job = (struct target_job *)base;
    struct server *server = context;
    struct connection *admin = connection_find(server, base->requester);

    if (!admin)
        return;
    if (job->target.count == 0 && admin_is_fingerprint(job->word))
        add(&job->target, job->word);
    else if (job->target.count == 0)
        add_banned(&job->target, &server->bans, job->word);
    if (job->target.count > 0)
        job->found(&job->context, &job->target);
    else if (!ok)
        command_fail(admin, STATUS_FAILED, NO_RECORDS_TEXT);
    else
        command_fail(admin, STATUS_FAILED, "'%s' is not %s, a key (SHA256:...) or an address",
                     job->word, job->expected);
}

static void look_up(struct command_context *context, const char *word, const char *name,
                    const char *expected, target_found *found)
{
    static const struct job_kind kind = {.work = read_record, .done = record_read};
    struct target_job *job = calloc(1, sizeof *job);

    if (!job) {
        command_fail(context->connection, STATUS_FAILED, "out of memory");
        return;
    }
    job->job = (struct job){.kind = &kind, .requester = context->connection->serial};
    job->context = *context;
    job->context.rest = job->rest;
    job->expected = expected;
    job->found = found;
    text_copy(job->rest, sizeof job->rest, context->rest);
    text_copy(job->word, sizeof job->word, word);
    text_copy(job->target.name, sizeof job->target.name, name);
    db_worker_submit(context->connection->server->worker, &job->job);
}

void admin_find_target(struct command_context *context, const char *expected, target_found *found)
{
    const char *word = command_word(&context->rest);
    struct connection *player = connection_by_name(context->connection->server, word);
    struct admin_target target = {0};

    if (address_network(word, target.keys_or_network[0])) {
        target.count = 1;
        found(context, &target);
    } else if (!player) {
        look_up(context, word, "", expected, found);
    } else if (player->greeting.key[0]) {
        look_up(context, player->greeting.key, player->identity.name, expected, found);
    } else {
        target.guest = player;
        text_copy(target.name, sizeof target.name, player->identity.name);
        add(&target, player->network);
        found(context, &target);
    }
}
