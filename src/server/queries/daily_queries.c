#include "server/queries/daily_queries.h"

#include <stdlib.h>
#include <time.h>

#include "base/day.h"
#include "base/log.h"
#include "base/text.h"
#include "proto/challenge_rooms.h"
#include "server/records/dailies.h"
#include "server/records/players.h"

struct board_query {
    struct query base;
    daily_answer *answer;
    int day;
    uint64_t seed;
    bool is_new;      /* the seed has yet to be stored */
    bool is_winnable; /* and the search has found one */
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

/* It takes a second or so, and must hold up no write and no transaction. */
static void search_for_seed(struct query *base)
{
    struct board_query *query = (struct board_query *)base;
    struct error error;

    query->is_winnable = daily_find_winnable(&query->seed, &error);
}

static const char *run_after_search(struct db *db, struct query *base)
{
    return ((struct board_query *)base)->is_winnable ? run_board(db, base) : NO_RECORDS_TEXT;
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

static void answer_board(const struct query *base)
{
    static const struct query_type searching = {sizeof(struct board_query),
                                                .prepare = search_for_seed, .run = run_after_search,
                                                .answer = answer_board};
    static const struct query_type opening = {sizeof(struct board_query), .writes = true,
                                              .run = run_open, .answer = answer_board};
    struct board_query query = *(const struct board_query *)base;

    query.base = (struct query){.type = query.is_winnable ? &opening : &searching,
                                .requester = base->requester};
    if (query.is_new)
        query_submit(&query.base);
    else
        query.answer(&base->requester, &query.board);
}

void query_daily(struct requester requester, daily_answer *answer)
{
    static const struct query_type type = {sizeof(struct board_query), .run = run_board,
                                           .answer = answer_board};
    struct board_query query = {{.type = &type, .requester = requester},
                                .answer = answer,
                                .day = day_today(),
                                .seed = server_random()};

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

struct replay_query {
    struct query base;
    void (*answer)(const struct requester *requester, const struct buffer *replay);
    uint32_t id;
    struct buffer replay;
};

static const char *run_replay(struct db *db, struct query *base)
{
    struct replay_query *query = (struct replay_query *)base;
    int day = day_today();

    if (!dailies_close_try(db, day, players_by_key(db, base->requester.key)))
        return "Have your own try first. Then you can watch the best.";
    dailies_replay(db, day, query->id, &query->replay);
    return query->replay.length ? NULL : "That run's replay is not kept.";
}

static void answer_replay(const struct query *base)
{
    const struct replay_query *query = (const struct replay_query *)base;

    query->answer(&base->requester, &query->replay);
}

static void release_replay(struct query *base)
{
    buffer_free(&((struct replay_query *)base)->replay);
}

void query_daily_replay(struct requester requester, uint32_t id,
                        void (*answer)(const struct requester *, const struct buffer *replay))
{
    static const struct query_type type = {sizeof(struct replay_query), .writes = true,
                                           .run = run_replay, .answer = answer_replay,
                                           .release = release_replay};
    struct replay_query query = {{.type = &type, .requester = requester}, answer, .id = id};

    query_submit(&query.base);
}

struct run_job {
    struct job job;
    char key[FINGERPRINT_SIZE];
    int day;
    struct daily_result result;
    struct buffer replay;
};

static void store_run(struct db *db, struct job *base)
{
    struct run_job *job = (struct run_job *)base;

    dailies_end_try(db, job->day, players_by_key(db, job->key), job->result, &job->replay);
}

static void run_delayed(void *context, struct job *job)
{
    (void)context;
    (void)job;
    log_note("a daily score waits for the database");
}

static void release_run(struct job *base)
{
    buffer_free(&((struct run_job *)base)->replay);
}

void store_daily_run(struct server *server, const struct round_report *report)
{
    static const struct job_kind kind = {
        .writes = true, .work = store_run, .delayed = run_delayed, .release = release_run};
    struct run_job *job = report->first_try ? calloc(1, sizeof *job) : NULL;
    struct replay stamped = *report->replay;
    struct error error;

    if (!job)
        return;
    *job = (struct run_job){.job.kind = &kind, .day = report->day, .result = report->daily};
    text_copy(job->key, sizeof job->key, report->seats[CHALLENGER].key);
    stamped.played_at = (uint64_t)time(NULL);
    if (!replay_encode(&stamped, &job->replay, &error))
        buffer_free(&job->replay);
    db_worker_submit(server->worker, &job->job);
}
