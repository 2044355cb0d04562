#include "server/queries/match_queries.h"

#include "base/text.h"
#include "server/records/matches.h"
#include "server/records/players.h"

struct matches_query {
    struct query base;
    matches_answer *answer;
    char name[PLAYER_NAME_SIZE];
    struct match_list list;
};

static const char *run_matches(struct db *db, struct query *base)
{
    struct matches_query *query = (struct matches_query *)base;
    int64_t player = query->name[0] ? players_by_name(db, query->name) : 0;

    if (query->name[0] && !player)
        return NO_SUCH_NAME_TEXT;
    matches_list(db, player, &query->list);
    return NULL;
}

static void answer_matches(const struct query *base)
{
    const struct matches_query *query = (const struct matches_query *)base;

    query->answer(&base->requester, &query->list);
}

void query_matches(struct requester requester, const char *name, matches_answer *answer)
{
    static const struct query_type type = {sizeof(struct matches_query), .run = run_matches,
                                           .answer = answer_matches};
    struct matches_query query = {{.type = &type, .requester = requester}, .answer = answer};

    text_copy(query.name, sizeof query.name, name);
    query_submit(&query.base);
}
