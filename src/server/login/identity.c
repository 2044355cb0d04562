#include "server/login/identity.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/text.h"
#include "hub/player_name.h"
#include "server/cluster/peers.h"
#include "server/login/welcome.h"
#include "server/records/players.h"

bool identity_name_is_in_use(const struct connection *requester, const char *name)
{
    for (const struct connection *it = requester->server->connections; it; it = it->next)
        if (it != requester && it->state < CONNECTION_FORWARDED &&
            (name_same(it->identity.name, name) || name_same(it->reserved_name, name)))
            return true;
    return hub_keeps_name(requester->server->hub, name) ||
           peers_person(requester->server, name) != NULL;
}

void identity_assign_name(struct connection *connection, const char *name)
{
    char *own = connection->identity.name;

    text_copy(own, PLAYER_NAME_SIZE, name);
    for (int number = 2; identity_name_is_in_use(connection, own); number++) {
        char suffix[16];
        int width = snprintf(suffix, sizeof suffix, "#%d", number);

        text_clean(own, PLAYER_NAME_SIZE - sizeof suffix, name, PLAYER_NAME_COLUMNS - width);
        memcpy(own + strlen(own), suffix, (size_t)width + 1);
    }
}

void identity_refresh(struct connection *connection)
{
    if (connection->state != CONNECTION_CLIENT)
        return;
    hub_identify(connection->member, &connection->identity);
    hub_mute(connection->member, connection_is_muted(connection));
    welcome_send(connection, &(struct welcome){0});
}

struct rename_job {
    struct job job;
    char key[FINGERPRINT_SIZE]; /* empty for a guest, whose name is not stored */
    char name[PLAYER_NAME_SIZE];
    bool got;
};

static void claim_name(struct db *db, struct job *base)
{
    struct rename_job *job = (struct rename_job *)base;

    job->got =
        job->key[0] ? players_claim(db, job->key, job->name) : !players_by_name(db, job->name);
}

static void name_claimed(void *context, struct job *base, bool ok)
{
    struct rename_job *job = (struct rename_job *)base;
    struct connection *connection = connection_find(context, base->requester);

    if (!connection)
        return;
    connection->reserved_name[0] = '\0';
    if (!ok || !job->got) {
        connection_refuse(connection, REQUEST_RENAME, ok ? "That name is taken." : NO_RECORDS_TEXT);
        return;
    }
    log_event("rename", connection->greeting.address, connection->greeting.key, "from",
              connection->identity.name, "name", job->name, NULL);
    identity_assign_name(connection, job->name);
    identity_refresh(connection);
}

static bool submit_rename(struct connection *connection, const char *name)
{
    static const struct job_kind for_key = {
        .writes = true, .work = claim_name, .done = name_claimed};
    static const struct job_kind for_guest = {.work = claim_name, .done = name_claimed};
    const char *key = connection->identity.key;
    struct rename_job *job = calloc(1, sizeof *job);

    if (!job)
        return false;
    job->job =
        (struct job){.kind = key[0] ? &for_key : &for_guest, .requester = connection->serial};
    text_copy(job->key, sizeof job->key, key);
    text_copy(job->name, sizeof job->name, name);
    text_copy(connection->reserved_name, sizeof connection->reserved_name, name);
    db_worker_submit(connection->server->worker, &job->job);
    return true;
}

bool identity_rename(struct connection *connection, const char *typed, struct error *error)
{
    char name[PLAYER_NAME_SIZE];

    if (!name_tidy(name, typed, error))
        return false;
    if (connection_is_muted(connection))
        return error_set(error, "An admin has muted you.");
    if (connection->reserved_name[0])
        return error_set(error, "One name at a time, please.");
    if (identity_name_is_in_use(connection, name))
        return error_set(error, "That name is taken.");
    return submit_rename(connection, name) || error_set(error, NO_RECORDS_TEXT);
}

void identity_make_guests(struct server *server, const char *key)
{
    for (struct connection *it = server->connections; it; it = it->next) {
        if (strcmp(it->identity.key, key) != 0)
            continue;
        it->identity.key[0] = '\0';
        it->identity.rating = 0;
        identity_refresh(it);
    }
}

void identity_update(struct connection *connection, const char *key, const struct record *record)
{
    const struct identity before = connection->identity;
    struct identity *now = &connection->identity;

    text_copy(now->key, sizeof now->key, key);
    now->rating = record->rating;
    identity_assign_name(connection, record->name);
    if (strcmp(now->key, before.key) != 0 || strcmp(now->name, before.name) != 0 ||
        now->rating != before.rating)
        identity_refresh(connection);
}
