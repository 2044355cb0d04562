#include "server/login/login.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/log.h"
#include "base/rng.h"
#include "base/text.h"
#include "hub/player_name.h"
#include "proto/network_address.h"
#include "proto/version.h"
#include "server/jobs/record_expiry.h"
#include "server/login/admission.h"
#include "server/login/identity.h"
#include "server/login/welcome.h"
#include "server/records/bots.h"
#include "server/records/players.h"
#include "server/server_catalog.h"

enum { NAME_TRIES = 100 };

/* Looks up a key's record, and finds a name for whoever has none. */
struct name_job {
    struct job job;
    char key[FINGERPRINT_SIZE];
    char name[PLAYER_NAME_SIZE]; /* wanted, or empty; then the one that was got */
    uint64_t seed;
    char asked[PLAYER_NAME_SIZE]; /* the SSH user, if it is fit to be a name */
    bool got, asked_is_taken;
    bool is_bot;
    int rating;
    int64_t player;
    bool first_visit_today;
    struct buffer texts;
};

/* Gives a client the member of its dead link, or the one that was restored for it. */
static void reattach(struct connection *connection, struct member *member, const char *name,
                     struct welcome *first)
{
    const struct identity before = *hub_identity_of(member);

    for (struct connection *it = connection->server->connections; it; it = it->next) {
        if (it->member == member) {
            connection_dismiss(it, "You have connected again from elsewhere.");
            connection_release(it);
        }
    }
    first->continued = before.link_id && before.link_id == connection->identity.link_id;
    first->resumed = *hub_room_of(member) != '\0';
    connection->member = member;
    hub_reattach(member, &connection->identity, connection);
    identity_assign_name(connection, before.key[0] && !first->continued ? name : before.name);
}

static void attach(struct connection *connection, const char *name, struct welcome *first)
{
    struct hub *hub = connection->server->hub;
    const char *held_as = hub_prepare_resume(hub, &connection->identity);

    first->resumed = held_as != NULL;
    identity_assign_name(connection, held_as && !connection->identity.key[0] ? held_as : name);
    connection->member = hub_attach(hub, &connection->identity, connection);
}

/* An SSH client sends the first key that it has, which may not be the one that its user means. */
static void explain_name(const struct connection *connection, const char *asked,
                         char notice[CHAT_SIZE])
{
    const char *key = connection->identity.key;

    snprintf(notice, CHAT_SIZE,
             "The name %s belongs to another key, so you are %s. You came with %s%s. To choose "
             "one, use ssh -o IdentitiesOnly=yes -i FILE",
             asked, connection->identity.name, key[0] ? "the key " : "no key", key);
}

static void become_client(struct connection *connection)
{
    log_event("login", connection->greeting.address, connection->greeting.key, "name",
              connection->identity.name, "user", connection->greeting.user, NULL);
    connection_admit(connection);
    hub_mute(connection->member, connection_is_muted(connection));
}

/* `denied` is the name that was asked for, if another key has it; or empty. */
static void admit(struct connection *connection, const char *name, const char *denied)
{
    struct hub *hub = connection->server->hub;
    struct member *absent = hub_find_absent(hub, &connection->identity);
    struct welcome first = {0};

    hub_set_time(hub, clock_ms());
    connection->reserved_name[0] = '\0';
    if (absent)
        reattach(connection, absent, name, &first);
    else
        attach(connection, name, &first);
    if (!connection->member) {
        connection_dismiss(connection, "The server is out of memory.");
        return;
    }
    if (denied[0] && !first.continued)
        explain_name(connection, denied, first.notice);
    become_client(connection);
    server_catalog_send(connection);
    welcome_send(connection, &first);
    hub_identify(connection->member, &connection->identity);
    hub_resume(connection->member);
}

void login_continue(struct connection *connection)
{
    connection->member = hub_attach(connection->server->hub, &connection->identity, connection);
    if (!connection->member) {
        connection_dismiss(connection, "The server is out of memory.");
        return;
    }
    become_client(connection);
}

static void login_as_guest(struct connection *connection)
{
    char name[PLAYER_NAME_SIZE];

    name_generate(name, server_random());
    admit(connection, name, "");
    if (connection->greeting.key[0])
        connection_notify(connection, "Records are out of reach just now, so you play as a guest.");
}

static bool try_name(struct db *db, const struct name_job *job)
{
    if (job->job.kind->writes)
        return players_claim(db, job->key, job->name);
    return !players_by_name(db, job->name);
}

static void find_name(struct db *db, struct job *base)
{
    struct name_job *job = (struct name_job *)base;
    int64_t player = players_resolve_key(db, job->key);
    int64_t owner = job->asked[0] ? players_by_name(db, job->asked) : 0;
    struct profile profile = {0};

    job->asked_is_taken = owner && owner != player;
    if (player) {
        players_read_unranked(db, player, &profile);
        players_texts(db, player, &job->texts);
        job->first_visit_today = !players_seen_today(db, player);
        text_copy(job->name, sizeof job->name, profile.record.name);
        job->rating = profile.record.rating;
        job->got = true;
    } else if (job->key[0] && bots_has_key(db, job->key)) {
        job->is_bot = true;
    } else if (!job->key[0] || base->kind->writes) {
        job->got = job->name[0] && try_name(db, job);
        for (int i = 0; i < NAME_TRIES && !job->got; i++) {
            name_generate(job->name, rng_mix(job->seed, (uint64_t)i));
            job->got = try_name(db, job);
        }
    }
    job->player = players_by_key(db, job->key);
}

static void release_texts(struct job *base)
{
    buffer_free(&((struct name_job *)base)->texts);
}

static bool submit(struct connection *connection, const struct job_kind *kind, const char *key)
{
    struct name_job *job = calloc(1, sizeof *job);

    if (!job)
        return false;
    job->job = (struct job){.kind = kind, .requester = connection->serial, .is_login = true};
    job->seed = server_random();
    text_copy(job->key, sizeof job->key, key);
    text_copy(job->name, sizeof job->name, connection->reserved_name);
    if (!name_tidy(job->asked, connection->greeting.user, &(struct error){{0}}))
        job->asked[0] = '\0';
    db_worker_submit(connection->server->worker, &job->job);
    return true;
}

static void name_found(void *context, struct job *base, bool ok);

/* A read comes first, because it works even while the disk takes no writes. */
static const struct job_kind find_record = {
    .work = find_name, .done = name_found, .release = release_texts};
static const struct job_kind sign_up = {
    .writes = true, .work = find_name, .done = name_found, .release = release_texts};

static void name_found(void *context, struct job *base, bool ok)
{
    struct name_job *job = (struct name_job *)base;
    struct connection *connection = connection_find(context, base->requester);

    if (!connection || connection->state != CONNECTION_LOGIN)
        return;
    if (ok && job->is_bot) {
        connection_dismiss(connection, "This key is a bot's. To play or watch, use another key.");
    } else if (ok && job->got && !job->texts.failed) {
        text_copy(connection->identity.key, sizeof connection->identity.key, job->key);
        connection->identity.rating = job->rating;
        connection->player = job->player;
        if (job->first_visit_today)
            record_expiry_note_visit(context, job->player);
        connection_send_frames(connection, job->texts.data, job->texts.length);
        admit(connection, job->name, job->asked_is_taken ? job->asked : "");
    } else if (!ok || !job->key[0] || base->kind->writes ||
               !submit(connection, &sign_up, job->key)) {
        login_as_guest(connection);
    }
}

static void look_up(struct connection *connection)
{
    char name[PLAYER_NAME_SIZE];
    struct error error;

    connection->awaits_other_links = false;
    if (!admission_take_turn(connection))
        return;
    connection_set_state(connection, CONNECTION_LOGIN);
    if (name_tidy(name, connection->greeting.user, &error) &&
        !identity_name_is_in_use(connection, name))
        text_copy(connection->reserved_name, sizeof connection->reserved_name, name);
    if (!submit(connection, &find_record, connection->greeting.key))
        login_as_guest(connection);
}

/* Another client of the same key, whose link may have died without anyone noticing yet. */
static bool is_other_link_in_doubt(const struct connection *connection,
                                   const struct connection *other)
{
    return other->state == CONNECTION_CLIENT && other->has_relay && other->greeting.link_id &&
           connection->greeting.key[0] &&
           strcmp(other->greeting.key, connection->greeting.key) == 0 && !other->link_is_silent &&
           other->heard_at < connection->state_since;
}

static bool must_wait(const struct connection *connection)
{
    struct identity who = connection->identity;

    text_copy(who.key, sizeof who.key, connection->greeting.key);
    if (hub_find_absent(connection->server->hub, &who))
        return false;
    for (const struct connection *it = connection->server->connections; it; it = it->next)
        if (is_other_link_in_doubt(connection, it) &&
            !(who.token[0] && strcmp(who.token, it->identity.token) == 0))
            return true;
    return false;
}

void login_begin(struct connection *connection)
{
    if (!connection->greeting.needs_catalog)
        connection_send(connection,
                        &(struct message){.type = MESSAGE_VERSION, .id = proto_version});
    if (connection->state >= CONNECTION_CLOSING)
        return;
    connection_set_state(connection, CONNECTION_LOGIN);
    connection->awaits_other_links = true;
    login_retry(connection);
    /* Showing this sends output, upon which each relay finds out whether its link is alive. */
    for (struct connection *it = connection->server->connections; it; it = it->next)
        if (connection->awaits_other_links && is_other_link_in_doubt(connection, it))
            connection_notify(it, "Your key has connected from another terminal too.");
}

void login_retry(struct connection *connection)
{
    if (connection->state == CONNECTION_LOGIN &&
        (connection->queued || (connection->awaits_other_links && !must_wait(connection))))
        look_up(connection);
}

void login_note_link(struct connection *connection, bool silent)
{
    if (connection->state != CONNECTION_CLIENT)
        return;
    hub_set_time(connection->server->hub, clock_ms());
    if (connection->link_is_silent != silent)
        hub_set_silent(connection->member, silent);
    connection->link_is_silent = silent;
    connection->heard_at = clock_ms();
    for (struct connection *it = connection->server->connections; it; it = it->next)
        login_retry(it);
}

void login_stop_waiting(struct connection *connection)
{
    (connection->awaits_other_links ? look_up : login_as_guest)(connection);
}

bool login_identify(struct connection *connection, const struct greeting *greeting)
{
    connection->greeting = *greeting;
    text_copy(connection->identity.token, sizeof connection->identity.token, greeting->token);
    connection->identity.link_id = greeting->link_id;
    if (!address_network(greeting->address, connection->network))
        connection->network[0] = '\0';
    return admission_check(connection);
}
