#include "server/queries/player_queries.h"

#include "base/log.h"
#include "base/text.h"
#include "server/jobs/reload.h"
#include "server/login/identity.h"
#include "server/records/bots.h"
#include "server/records/cup_results.h"
#include "server/records/players.h"
#include "server/records/rounds.h"

struct leaderboard_query {
    struct query base;
    leaderboard_answer *answer;
    struct leaderboard leaders;
};

static const char *run_leaderboard(struct db *db, struct query *base)
{
    players_leaders(db, &((struct leaderboard_query *)base)->leaders);
    return NULL;
}

static void answer_leaderboard(const struct query *base)
{
    const struct leaderboard_query *query = (const struct leaderboard_query *)base;

    query->answer(&base->requester, &query->leaders);
}

void query_leaderboard(struct requester requester, leaderboard_answer *answer)
{
    static const struct query_type type = {sizeof(struct leaderboard_query), .run = run_leaderboard,
                                           .answer = answer_leaderboard};
    struct leaderboard_query query = {{.type = &type, .requester = requester}, .answer = answer};

    query_submit(&query.base);
}

struct profile_query {
    struct query base;
    profile_answer *answer;
    char name[PLAYER_NAME_SIZE];
    struct profile profile;
};

static const char *run_profile(struct db *db, struct query *base)
{
    struct profile_query *query = (struct profile_query *)base;
    int64_t own = players_by_key(db, base->requester.key);
    int64_t player = query->name[0] ? players_by_name(db, query->name) : own;

    if (!player)
        return query->name[0] ? NO_SUCH_NAME_TEXT : query_why_no_record(base);
    players_read(db, player, &query->profile);
    titles_read(db, player, &query->profile.titles);
    if (player == own)
        rounds_list(db, player, &query->profile);
    return NULL;
}

static void answer_profile(const struct query *base)
{
    const struct profile_query *query = (const struct profile_query *)base;

    query->answer(&base->requester, &query->profile);
}

void query_profile(struct requester requester, const char *name, profile_answer *answer)
{
    static const struct query_type type = {sizeof(struct profile_query), .run = run_profile,
                                           .answer = answer_profile};
    struct profile_query query = {{.type = &type, .requester = requester}, .answer = answer};

    text_copy(query.name, sizeof query.name, name);
    query_submit(&query.base);
}

struct forget_query {
    struct query base;
    forget_answer *answer;
};

static const char *run_forget(struct db *db, struct query *base)
{
    if (!players_by_key(db, base->requester.key) && !bots_has_key(db, base->requester.key))
        return query_why_no_record(base);
    bots_forget(db, base->requester.key);
    players_forget(db, base->requester.key);
    query_note_change(db, base, RELOAD_PLAYERS | RELOAD_UPLOADS);
    return NULL;
}

static void forget_committed(struct server *server, const struct query *base)
{
    const struct connection *connection = base->requester.connection;

    log_event("forget", connection ? connection->greeting.address : "", base->requester.key, NULL);
    identity_make_guests(server, base->requester.key);
}

static void answer_forget(const struct query *base)
{
    const struct forget_query *query = (const struct forget_query *)base;

    if (query->answer)
        query->answer(&base->requester);
}

void query_forget(struct requester requester, forget_answer *answer)
{
    static const struct query_type type = {sizeof(struct forget_query), .writes = true,
                                           .run = run_forget, .committed = forget_committed,
                                           .answer = answer_forget};
    struct forget_query query = {{.type = &type, .requester = requester}, answer};

    query_submit(&query.base);
}
