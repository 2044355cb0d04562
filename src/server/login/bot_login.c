#include "server/login/bot_login.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/text.h"
#include "hub/player_name.h"
#include "server/queries/query.h"
#include "server/records/bots.h"
#include "server/records/players.h"

static const char full_text[] = "The server has all the bots that it allows. Try again in a while.";
static const char person_text[] =
    "This key has a person's record here. A bot needs a key of its own, as `boom bot` makes.";

/* Ends the connection for a reason that reconnecting would not change. */
static void refuse(struct connection *connection, const char *why)
{
    struct message message = {.type = MESSAGE_REFUSED, .refusal.request = REQUEST_GREET};

    log_event("bot-refused", connection->greeting.address, connection->greeting.key, "why", why,
              NULL);
    text_copy(connection->why, sizeof connection->why, why);
    text_copy(message.refusal.text, sizeof message.refusal.text, why);
    connection_close(connection, &message);
}

/* Matches. */

struct match_job {
    struct job job;
    struct bot_ladder_seat seats[BOT_LADDER_SEATS];
    struct receipt receipts[BOT_LADDER_SEATS];
};

static void store_match(struct db *db, struct job *base)
{
    struct match_job *job = (struct match_job *)base;

    bots_store_match(db, job->seats, job->receipts);
}

static void match_stored(void *context, struct job *base, bool ok)
{
    const struct match_job *job = (struct match_job *)base;
    const struct server *server = context;

    for (struct connection *it = server->connections; it && ok; it = it->next) {
        for (int seat = 0; seat < BOT_LADDER_SEATS; seat++) {
            if (!it->outside_bot || strcmp(it->greeting.key, job->seats[seat].key) != 0)
                continue;
            it->identity.rating = job->receipts[seat].rating;
            hub_identify_bot(it->outside_bot, &it->identity);
            connection_send(
                it, &(struct message){.type = MESSAGE_RECEIPT, .receipt = job->receipts[seat]});
        }
    }
}

static void match_delayed(void *context, struct job *job)
{
    (void)context;
    (void)job;
    log_note("a match of the bots' ladder waits for the database");
}

static void on_match_finished(void *peer, const struct bot_ladder_seat seats[BOT_LADDER_SEATS])
{
    static const struct job_kind kind = {.writes = true,
                                         .work = store_match,
                                         .done = match_stored,
                                         .retried = true,
                                         .delayed = match_delayed};
    const struct connection *connection = peer;
    struct match_job *job = calloc(1, sizeof *job);

    if (!job)
        return;
    job->job.kind = &kind;
    memcpy(job->seats, seats, sizeof job->seats);
    db_worker_submit(connection->server->worker, &job->job);
}

static void on_show(void *peer, const struct outside_view *view)
{
    connection_send(peer, &(struct message){.type = MESSAGE_OUTSIDE_VIEW, .outside_view = *view});
}

static void on_dismiss(void *peer, const char *why)
{
    struct error words;

    error_set(&words, "the bot was dismissed: %s", why);
    refuse(peer, words.text);
}

/* Logging in. */

struct sign_in_query {
    struct query base;
    struct bot_record record;
};

static void on_query_refused(const struct requester *requester, const char *why)
{
    if (strcmp(why, NO_RECORDS_TEXT) == 0)
        connection_dismiss(requester->connection, why);
    else
        refuse(requester->connection, why);
}

static struct requester requester_of(struct connection *connection)
{
    struct requester requester = {connection, .refuse = on_query_refused};

    text_copy(requester.key, sizeof requester.key, connection->greeting.key);
    return requester;
}

static const char *run_check_key(struct db *db, struct query *query)
{
    return players_by_key(db, query->requester.key) ? person_text : NULL;
}

static void say_hello(const struct query *query)
{
    connection_send(query->requester.connection, &(struct message){.type = MESSAGE_WELCOME});
}

static const char *run_sign_in(struct db *db, struct query *base)
{
    if (players_by_key(db, base->requester.key))
        return person_text;
    return bots_sign_in(db, base->requester.key, &((struct sign_in_query *)base)->record)
               ? NULL
               : "Too many bots have that name. Choose another.";
}

static bool is_full(const struct connection *connection)
{
    int count = 0;

    for (const struct connection *it = connection->server->connections; it; it = it->next)
        count +=
            it->state == CONNECTION_BOT && strcmp(it->greeting.key, connection->greeting.key) != 0;
    return count >= connection->server->config.max_bots;
}

/* A key plays once. Its older connection may be a dead one, so that is the one to go. */
static bool make_room(struct connection *connection)
{
    if (is_full(connection)) {
        connection_dismiss(connection, full_text);
        return false;
    }
    for (struct connection *it = connection->server->connections; it; it = it->next)
        if (it->state == CONNECTION_BOT && strcmp(it->greeting.key, connection->greeting.key) == 0)
            refuse(it, "This bot's key has connected again from elsewhere.");
    return true;
}

static void admit(const struct query *base)
{
    static const struct outside_hooks hooks = {on_show, on_dismiss, on_match_finished};
    const struct bot_record *record = &((const struct sign_in_query *)base)->record;
    struct connection *connection = base->requester.connection;
    struct identity *identity = &connection->identity;

    if (!make_room(connection))
        return;
    snprintf(identity->name, sizeof identity->name, OUTSIDE_BOT_MARK "%.59s", record->name);
    text_copy(identity->key, sizeof identity->key, connection->greeting.key);
    identity->rating = record->rating;
    hub_set_time(connection->server->hub, clock_ms());
    connection->outside_bot = hub_attach_bot(connection->server->hub, identity, &hooks, connection);
    if (!connection->outside_bot) {
        connection_dismiss(connection, "The server is out of memory.");
        return;
    }
    connection_set_state(connection, CONNECTION_BOT);
    log_event("bot-login", connection->greeting.address, identity->key, "name", identity->name,
              NULL);
}

static void sign_in(struct connection *connection, const char *name)
{
    static const struct query_type type = {sizeof(struct sign_in_query), .writes = true,
                                           .run = run_sign_in, .answer = admit};
    struct sign_in_query query = {.base = {.type = &type, .requester = requester_of(connection)}};
    struct error error;

    if (is_full(connection))
        connection_dismiss(connection, full_text);
    else if (name_tidy(query.record.name, name, &error))
        query_submit(&query.base);
    else
        refuse(connection, error.text);
}

static bool take_answer(struct connection *connection, const struct request *request)
{
    if (request->type != REQUEST_OUTSIDE_ANSWER || !connection->outside_bot)
        return false;
    hub_receive_answer(connection->outside_bot, &request->outside_answer);
    return true;
}

static bool take_name(struct connection *connection, const struct request *request)
{
    if (request->type != REQUEST_RENAME)
        return false;
    connection->handler = take_answer;
    sign_in(connection, request->text);
    return true;
}

void bot_login_begin(struct connection *connection)
{
    static const struct query_type type = {sizeof(struct query), .run = run_check_key,
                                           .answer = say_hello};

    connection->handler = take_name;
    if (connection->server->config.max_bots == 0)
        refuse(connection, "Outside bots are switched off on this server.");
    else if (!connection->greeting.key[0])
        refuse(connection, "A bot needs an SSH key of its own, as `boom bot` makes.");
    else
        query_submit(&(struct query){.type = &type, .requester = requester_of(connection)});
}

void bot_login_apply_limit(struct server *server)
{
    int count = 0;

    for (struct connection *it = server->connections; it; it = it->next)
        if (it->state == CONNECTION_BOT && ++count > server->config.max_bots)
            connection_dismiss(it, "The server now allows fewer bots.");
}
