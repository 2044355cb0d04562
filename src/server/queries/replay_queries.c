#include "server/queries/replay_queries.h"

#include "base/day.h"
#include "server/records/dailies.h"
#include "server/records/matches.h"
#include "server/records/players.h"
#include "server/records/rounds.h"

struct replay_query {
    struct query base;
    replay_answer *answer;
    uint32_t id;
    struct buffer replay;
};

static const char *run_replay(struct db *db, struct query *base)
{
    struct replay_query *query = (struct replay_query *)base;
    int64_t own = players_by_key(db, base->requester.key);

    if (!own && !query->id)
        return query_why_no_record(base);
    rounds_replay(db, own, query->id, &query->replay);
    if (query->replay.length == 0)
        matches_replay(db, query->id, &query->replay);
    if (query->replay.length == 0 || query->replay.failed)
        return "You have no such replay. The oldest make way for new ones.";
    return NULL;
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

void query_replay(struct requester requester, uint32_t id, replay_answer *answer)
{
    static const struct query_type type = {sizeof(struct replay_query), .run = run_replay,
                                           .answer = answer_replay, .release = release_replay};
    struct replay_query query = {
        {.type = &type, .requester = requester}, .answer = answer, .id = id};

    query_submit(&query.base);
}

static const char *run_daily_replay(struct db *db, struct query *base)
{
    struct replay_query *query = (struct replay_query *)base;
    int day = day_today();

    if (!dailies_close_try(db, day, players_by_key(db, base->requester.key)))
        return "Have your own try first. Then you can watch the best.";
    dailies_replay(db, day, query->id, &query->replay);
    return query->replay.length ? NULL : "That run's replay is not kept.";
}

void query_daily_replay(struct requester requester, uint32_t id, replay_answer *answer)
{
    static const struct query_type type = {sizeof(struct replay_query), .writes = true,
                                           .run = run_daily_replay, .answer = answer_replay,
                                           .release = release_replay};
    struct replay_query query = {{.type = &type, .requester = requester}, answer, .id = id};

    query_submit(&query.base);
}
