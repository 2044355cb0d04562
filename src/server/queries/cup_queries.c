#include "server/queries/cup_queries.h"

#include <string.h>

#include "base/log.h"
#include "base/text.h"
#include "hub/cups.h"
#include "hub/player_name.h"
#include "server/cluster/peers.h"
#include "server/records/chosen_codes.h"
#include "server/records/cup_results.h"
#include "server/records/players.h"

static struct hub *hub_of(const struct requester *requester)
{
    return requester->connection->server->hub;
}

struct open_query {
    struct query base;
    cup_answer *answer;
    struct cup_config config;
    struct profile organiser;
};

static const char *run_open(struct db *db, struct query *base)
{
    struct open_query *query = (struct open_query *)base;
    int64_t player = players_resolve_key(db, base->requester.key);

    if (player)
        players_read_unranked(db, player, &query->organiser);
    if (!query->config.league[0])
        return NULL;
    return player ? leagues_claim(db, player, query->config.league) : NO_RECORD_YET_TEXT;
}

static void answer_open(const struct query *base)
{
    const struct open_query *query = (const struct open_query *)base;
    const struct requester *requester = &base->requester;
    struct identity organiser = {0};
    struct error error;

    text_copy(organiser.name, sizeof organiser.name, query->organiser.record.name);
    text_copy(organiser.key, sizeof organiser.key, requester->key);
    hub_set_time(hub_of(requester), clock_ms());

    const struct cup *cup = cups_open(hub_of(requester), &organiser, &query->config, &error);

    if (!cup) {
        requester->refuse(requester, error.text);
        return;
    }
    log_event("cup-opened", requester->connection->greeting.address, requester->key, "cup",
              cup->code, NULL);
    query->answer(requester, cup, cups_seconds(cup));
}

void query_open_cup(struct requester requester, const struct cup_config *config, cup_answer *answer)
{
    static const struct query_type type = {sizeof(struct open_query), .writes = true,
                                           .run = run_open, .answer = answer_open};
    struct open_query query = {
        {.type = &type, .requester = requester}, .answer = answer, .config = *config};
    struct error error;

    if (connection_is_muted(requester.connection))
        requester.refuse(&requester, "An admin has muted you, so you cannot open a cup.");
    else if (!cups_check(hub_of(&requester), requester.key, &query.config, &error))
        requester.refuse(&requester, error.text);
    else
        query_submit(&query.base);
}

struct manage_query {
    struct query base;
    managed_answer *answer;
    char code[CHAT_SIZE];
    struct cup_request request;
};

static bool may_manage(const struct requester *requester, const char *code)
{
    const struct cup *cup = cups_find(hub_of(requester), code);

    return !cup || strcmp(cup->organiser_key, requester->key) == 0 ||
           connection_is_admin(requester->connection);
}

static const char *run_manage(struct db *db, struct query *base)
{
    players_resolve_key(db, base->requester.key);
    return NULL;
}

static void answer_manage(const struct query *base)
{
    const struct manage_query *query = (const struct manage_query *)base;
    const struct requester *requester = &base->requester;
    struct error error;

    hub_set_time(hub_of(requester), clock_ms());
    if (!may_manage(requester, query->code))
        requester->refuse(requester, "Only the cup's organiser can do that.");
    else if (!cups_manage(hub_of(requester), query->code, &query->request, &error))
        requester->refuse(requester, error.text);
    else
        query->answer(requester, query->request.action);
}

void query_manage_cup(struct requester requester, const char *code,
                      const struct cup_request *request, managed_answer *answer)
{
    static const struct query_type type = {sizeof(struct manage_query), .run = run_manage,
                                           .answer = answer_manage};
    struct manage_query query = {
        {.type = &type, .requester = requester}, .answer = answer, .request = *request};

    text_copy(query.code, sizeof query.code, code);
    /* Only a linked key needs the database, so a cup can be run while that is down. */
    if (may_manage(&requester, code))
        answer_manage(&query.base);
    else
        query_submit(&query.base);
}

struct cup_query {
    struct query base;
    cup_answer *answer;
    char code[CHAT_SIZE];
    struct cup cup;
};

static const char *run_cup(struct db *db, struct query *base)
{
    struct cup_query *query = (struct cup_query *)base;

    return cup_results_load(db, query->code, &query->cup)
               ? NULL
               : "There is no such cup. It may have been cancelled.";
}

static void answer_cup(const struct query *base)
{
    const struct cup_query *query = (const struct cup_query *)base;

    query->answer(&base->requester, &query->cup, 0);
}

void query_cup(struct requester requester, const char *code, cup_answer *answer)
{
    static const struct query_type type = {sizeof(struct cup_query), .run = run_cup,
                                           .answer = answer_cup};
    struct cup_query query = {{.type = &type, .requester = requester}, .answer = answer};
    const struct cup *cup = cups_find(hub_of(&requester), code);

    hub_set_time(hub_of(&requester), clock_ms());
    text_copy(query.code, sizeof query.code, code);
    if (cup)
        answer(&requester, cup, cups_seconds(cup));
    else
        query_submit(&query.base);
}

struct list_query {
    struct query base;
    cup_list_answer *answer;
    char league[CHAT_SIZE];
    struct cup_list stored;
};

static const char no_league[] = "There is no league of that name.";

static const char *run_list(struct db *db, struct query *base)
{
    struct list_query *query = (struct list_query *)base;
    char folded[NAME_FOLDED_SIZE];

    name_fold(folded, query->league);
    if (query->league[0] && !leagues_exists(db, folded))
        return no_league;
    cup_results_list(db, players_resolve_key(db, base->requester.key), query->league,
                     &query->stored);
    return NULL;
}

static void answer_list(const struct query *base)
{
    const struct list_query *query = (const struct list_query *)base;
    const struct requester *requester = &base->requester;
    struct cup_list list = query->stored;

    list.cup_count = 0;
    cups_list(hub_of(requester), requester->key, query->league, &list);
    peers_add_cups(requester->connection->server, query->league, &list);
    for (int i = 0; i < query->stored.cup_count && list.cup_count < CUP_LIST_MAX; i++)
        list.cups[list.cup_count++] = query->stored.cups[i];
    query->answer(requester, &list);
}

void query_cup_list(struct requester requester, const char *league, cup_list_answer *answer)
{
    static const struct query_type type = {sizeof(struct list_query), .run = run_list,
                                           .answer = answer_list};
    struct list_query query = {{.type = &type, .requester = requester}, .answer = answer};

    text_copy(query.league, sizeof query.league, league);
    query_submit(&query.base);
}

struct league_query {
    struct query base;
    league_answer *answer;
    char name[CHAT_SIZE];
    struct league_table table;
};

static const char *run_league(struct db *db, struct query *base)
{
    struct league_query *query = (struct league_query *)base;

    return cup_results_league(db, query->name, &query->table) ? NULL : no_league;
}

static void answer_league(const struct query *base)
{
    const struct league_query *query = (const struct league_query *)base;

    query->answer(&base->requester, &query->table);
}

void query_league(struct requester requester, const char *name, league_answer *answer)
{
    static const struct query_type type = {sizeof(struct league_query), .run = run_league,
                                           .answer = answer_league};
    struct league_query query = {{.type = &type, .requester = requester}, .answer = answer};

    text_copy(query.name, sizeof query.name, name);
    query_submit(&query.base);
}
