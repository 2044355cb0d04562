#include "server/jobs/reload.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/log.h"
#include "base/text.h"
#include "server/login/identity.h"
#include "server/records/players.h"
#include "server/server_catalog.h"

struct client_record {
    uint64_t serial;
    char key[FINGERPRINT_SIZE]; /* the one that it came with; then the one that stands for it */
    int64_t player;
    struct record record;
};

struct reload_job {
    struct job job;
    unsigned parts;
    reload_ended *then;
    void *argument;
    bool out_of_memory;
    struct ban_list bans;
    struct uploads uploads;
    int client_count;
    struct client_record clients[];
};

void reload_announce(struct db *db, unsigned parts)
{
    char payload[16];

    snprintf(payload, sizeof payload, "%u", parts);
    db_notify(db, RELOAD_CHANNEL, payload);
}

void reload_enforce_bans(struct server *server)
{
    for (struct connection *it = server->connections; it; it = it->next) {
        const struct ban *ban = connection_ban(it, BAN_LOGIN);
        char words[CHAT_SIZE];

        if (it->state != CONNECTION_LOGIN && !connection_is_here(it))
            continue;
        if (ban) {
            bans_explain(ban, words, sizeof words);
            connection_dismiss(it, words);
        } else if (it->member) {
            hub_mute(it->member, connection_is_muted(it));
        }
    }
    server_publish_bans(server);
}

static void read_client(struct db *db, struct client_record *client)
{
    struct profile profile = {0};

    client->player = players_resolve_key(db, client->key);
    players_read_unranked(db, client->player, &profile);
    client->record = profile.record;
}

static void read_parts(struct db *db, struct job *base)
{
    struct reload_job *job = (struct reload_job *)base;

    if (job->parts & RELOAD_BANS)
        job->out_of_memory |= !bans_load(&job->bans, db);
    if (job->parts & RELOAD_UPLOADS)
        job->out_of_memory |= !uploads_load(db, &job->uploads);
    for (int i = 0; i < job->client_count; i++)
        read_client(db, &job->clients[i]);
}

/* A client has its record's settings and progress, so it must start anew for another record. */
static void update_client(struct server *server, const struct client_record *client)
{
    struct connection *connection = connection_find(server, client->serial);
    char words[CHAT_SIZE];

    if (!connection || !connection->identity.key[0])
        return;
    if (!client->player) {
        connection_dismiss(connection, "This key no longer has a record here.");
    } else if (client->player != connection->player) {
        snprintf(words, sizeof words, "This key now plays as %s. Connect again to go on.",
                 client->record.name);
        connection_dismiss(connection, words);
    } else {
        identity_update(connection, client->key, &client->record);
    }
}

static void apply_parts(struct server *server, struct reload_job *job)
{
    struct error error;

    if (job->parts & RELOAD_BANS) {
        bans_free(&server->bans);
        server->bans = job->bans;
        job->bans = (struct ban_list){0};
        reload_enforce_bans(server);
    }
    if ((job->parts & RELOAD_UPLOADS) && !server_catalog_set_uploads(server, &job->uploads, &error))
        log_note("warning: %s", error.text);
    for (int i = 0; i < job->client_count; i++)
        update_client(server, &job->clients[i]);
}

static void end_reload(void *server, struct job *base, bool ok)
{
    struct reload_job *job = (struct reload_job *)base;

    if (ok && !job->out_of_memory)
        apply_parts(server, job);
    else
        log_note("warning: a change to the records could not be read back");
    if (job->then)
        job->then(server, job->argument);
}

static void release_parts(struct job *base)
{
    bans_free(&((struct reload_job *)base)->bans);
    uploads_free(&((struct reload_job *)base)->uploads);
}

void reload_start_then(struct server *server, unsigned parts, reload_ended *then, void *argument)
{
    static const struct job_kind kind = {
        .work = read_parts, .done = end_reload, .release = release_parts};
    size_t count = 0;

    for (const struct connection *it = server->connections; it; it = it->next)
        count++;

    struct reload_job *job =
        server->stopping ? NULL : calloc(1, sizeof *job + count * sizeof job->clients[0]);

    if (!job) {
        if (then)
            then(server, argument);
        return;
    }
    job->job.kind = &kind;
    job->parts = parts;
    job->then = then;
    job->argument = argument;
    for (const struct connection *it = server->connections; it; it = it->next) {
        if (!(parts & RELOAD_PLAYERS) || it->state != CONNECTION_CLIENT || !it->identity.key[0])
            continue;
        job->clients[job->client_count].serial = it->serial;
        text_copy(job->clients[job->client_count++].key, FINGERPRINT_SIZE, it->greeting.key);
    }
    db_worker_submit(server->worker, &job->job);
}

void reload_start(struct server *server, unsigned parts)
{
    reload_start_then(server, parts, NULL, NULL);
}
