#include "server/queries/daily_queries.h"

#include <stdlib.h>

#include "base/day.h"
#include "proto/challenge_rooms.h"
#include "server/queries/daily_search.h"
#include "server/records/dailies.h"
#include "server/records/players.h"

struct board_query {
    struct query base;
    daily_answer *answer;
    int day;
    uint64_t seed;
    bool is_new; /* the seed has yet to be stored */
    struct daily_board board;
};

static void read_board(struct db *db, struct board_query *query)
{
    dailies_board(db, query->day, players_by_key(db, query->base.requester.key), &query->board);
    daily_room(&query->board.config, query->day, query->seed);
    query->board.config.setup.seed = 0;
}

static const char *run_board(struct db *db, struct query *base)
{
    struct board_query *query = (struct board_query *)base;

    query->is_new = !dailies_seed(db, query->day, &query->seed) && !db_error(db);
    if (!query->is_new)
        read_board(db, query);
    return NULL;
}

/* Another request, or another node, may have stored a seed meanwhile. */
static const char *run_open(struct db *db, struct query *base)
{
    struct board_query *query = (struct board_query *)base;

    dailies_open(db, query->day, query->seed);
    dailies_seed(db, query->day, &query->seed);
    query->is_new = false;
    read_board(db, query);
    return NULL;
}

struct board_waiter {
    struct daily_waiter base;
    uint64_t serial; /* of the requester's connection */
    struct requester requester;
    daily_answer *answer;
};

static void ask_again(struct server *server, struct daily_waiter *base, bool found)
{
    struct board_waiter *waiter = (struct board_waiter *)base;
    struct connection *connection = connection_find(server, waiter->serial);

    if (connection) {
        connection->queries--;
        if (found)
            query_daily(waiter->requester, waiter->answer);
        else
            waiter->requester.refuse(&waiter->requester, NO_RECORDS_TEXT);
    }
    free(waiter);
}

/* The request still counts as one of the connection's queries meanwhile. */
static void await_search(const struct board_query *query)
{
    const struct requester *requester = &query->base.requester;
    struct connection *connection = requester->connection;
    struct board_waiter *waiter = malloc(sizeof *waiter);

    if (waiter)
        *waiter = (struct board_waiter){
            {.done = ask_again}, connection->serial, *requester, query->answer};
    if (waiter && daily_search_await(connection->server, query->day, &waiter->base)) {
        connection->queries++;
    } else {
        free(waiter);
        requester->refuse(requester, NO_RECORDS_TEXT);
    }
}

static void answer_board(const struct query *base)
{
    static const struct query_type opening = {sizeof(struct board_query), .writes = true,
                                              .run = run_open, .answer = answer_board};
    struct board_query query = *(const struct board_query *)base;

    query.base = (struct query){.type = &opening, .requester = base->requester};
    if (!query.is_new)
        query.answer(&base->requester, &query.board);
    else if (daily_search_result(base->requester.connection->server, query.day, &query.seed))
        query_submit(&query.base);
    else
        await_search(&query);
}

void query_daily(struct requester requester, daily_answer *answer)
{
    static const struct query_type type = {sizeof(struct board_query), .run = run_board,
                                           .answer = answer_board};
    struct board_query query = {
        {.type = &type, .requester = requester}, .answer = answer, .day = day_today()};

    query_submit(&query.base);
}

struct play_query {
    struct query base;
    struct room_config config;
};

static const char *run_play(struct db *db, struct query *base)
{
    struct room_config *config = &((struct play_query *)base)->config;
    int64_t player = players_by_key(db, base->requester.key);
    int day = day_today();
    uint64_t seed;

    if (!player)
        return query_why_no_record(base);
    if (!dailies_seed(db, day, &seed))
        return "A new day has begun. Open the daily again for its challenge.";
    daily_room(config, day, seed);
    config->setup.first_try = dailies_begin_try(db, day, player);
    return NULL;
}

static void answer_play(const struct query *base)
{
    hub_receive(base->requester.connection->member,
                &(struct request){REQUEST_CREATE, .config = ((struct play_query *)base)->config});
}

void query_play_daily(struct requester requester)
{
    static const struct query_type type = {sizeof(struct play_query), .writes = true,
                                           .run = run_play, .answer = answer_play};
    struct play_query query = {.base = {.type = &type, .requester = requester}};

    query_submit(&query.base);
}
