#include "server/queries/code_queries.h"

#include "base/log.h"
#include "base/text.h"
#include "hub/code.h"
#include "server/cluster/peers.h"
#include "server/records/players.h"

struct join_query {
    struct query base;
    char name[ROOM_CODE_SIZE];
    bool is_kept;
    struct kept_room kept;
};

static const char *run_join(struct db *db, struct query *base)
{
    struct join_query *query = (struct join_query *)base;

    query->is_kept = kept_rooms_load(db, query->name, &query->kept);
    return leagues_exists(db, query->name) ? "That league has no cup open just now." : NULL;
}

static void answer_join(const struct query *base)
{
    const struct join_query *query = (const struct join_query *)base;
    struct connection *connection = base->requester.connection;
    struct hub *hub = connection->server->hub;
    struct request request = {.type = base->requester.request};
    struct error error;

    text_copy(request.text, sizeof request.text, query->name);
    hub_set_time(hub, clock_ms());
    if (query->is_kept && !kept_room_open(hub, &query->kept, &error)) {
        base->requester.refuse(&base->requester, error.text);
        return;
    }
    hub_receive(connection->member, &request);
    if (query->kept.damaged)
        log_note("the set-up of the kept room %s is unreadable", query->name);
    if (query->is_kept)
        kept_room_report_changes(hub, &query->kept);
}

void query_join(struct requester requester, const char name[ROOM_CODE_SIZE])
{
    static const struct query_type type = {sizeof(struct join_query), .run = run_join,
                                           .answer = answer_join};
    struct join_query query = {.base = {.type = &type, .requester = requester}};

    text_copy(query.name, sizeof query.name, name);
    query_submit(&query.base);
}

/* For keeping a room, and for deleting a room or a league. */
struct change_query {
    struct query base;
    code_answer *answer;
    struct kept_room kept;
    bool replace, admin;
};

static void answer_change(const struct query *base)
{
    const struct change_query *query = (const struct change_query *)base;

    if (query->answer)
        query->answer(&base->requester, query->kept.name);
}

static const char *run_keep(struct db *db, struct query *base)
{
    struct change_query *query = (struct change_query *)base;
    int64_t player = players_by_key(db, base->requester.key);

    return player ? kept_rooms_store(db, player, &query->kept, query->replace) : NO_RECORD_YET_TEXT;
}

void query_keep_room(struct requester requester, const struct kept_room *kept, bool replace,
                     code_answer *answer)
{
    static const struct query_type type = {sizeof(struct change_query), .writes = true,
                                           .run = run_keep, .answer = answer_change};
    struct change_query query = {
        {.type = &type, .requester = requester}, answer, *kept, .replace = replace};

    if (connection_is_muted(requester.connection))
        requester.refuse(&requester, "An admin has muted you, so you cannot name a room.");
    else
        query_submit(&query.base);
}

static void submit_deletion(const struct query_type *type, struct requester requester,
                            const char *name, code_answer *answer)
{
    struct change_query query = {{.type = type, .requester = requester},
                                 answer,
                                 .admin = connection_is_admin(requester.connection)};
    struct error error;

    if (code_choose(query.kept.name, name, &error))
        query_submit(&query.base);
    else
        requester.refuse(&requester, error.text);
}

static const char *run_delete_room(struct db *db, struct query *base)
{
    struct change_query *query = (struct change_query *)base;

    return kept_rooms_delete(db, players_by_key(db, base->requester.key), query->admin,
                             query->kept.name);
}

static void room_deleted(struct server *server, const struct query *base)
{
    kept_room_release(server->hub, ((const struct change_query *)base)->kept.name);
    peers_tell(server, NEWS_ROOM_NAME, NULL, ((const struct change_query *)base)->kept.name);
}

void query_delete_room(struct requester requester, const char *name, code_answer *answer)
{
    static const struct query_type type = {sizeof(struct change_query), .writes = true,
                                           .run = run_delete_room, .committed = room_deleted,
                                           .answer = answer_change};

    submit_deletion(&type, requester, name, answer);
}

static const char *run_delete_league(struct db *db, struct query *base)
{
    struct change_query *query = (struct change_query *)base;

    return leagues_delete(db, players_by_key(db, base->requester.key), query->admin,
                          query->kept.name);
}

void query_delete_league(struct requester requester, const char *name, code_answer *answer)
{
    static const struct query_type type = {sizeof(struct change_query), .writes = true,
                                           .run = run_delete_league, .answer = answer_change};

    submit_deletion(&type, requester, name, answer);
}

struct list_query {
    struct query base;
    kept_rooms_answer *answer;
    struct kept_room_list list;
};

static const char *run_list(struct db *db, struct query *base)
{
    kept_rooms_list(db, players_by_key(db, base->requester.key),
                    &((struct list_query *)base)->list);
    return NULL;
}

static void answer_list(const struct query *base)
{
    const struct list_query *query = (const struct list_query *)base;

    query->answer(&base->requester, &query->list);
}

void query_kept_rooms(struct requester requester, kept_rooms_answer *answer)
{
    static const struct query_type type = {sizeof(struct list_query), .run = run_list,
                                           .answer = answer_list};
    struct list_query query = {{.type = &type, .requester = requester}, .answer = answer};

    query_submit(&query.base);
}
