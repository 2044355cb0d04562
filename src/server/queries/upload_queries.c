#include "server/queries/upload_queries.h"

#include <string.h>

#include "base/log.h"
#include "base/text.h"
#include "content/catalog_load.h"
#include "match/map_rotation.h"
#include "server/jobs/reload.h"
#include "server/records/bots.h"
#include "server/records/players.h"

_Static_assert((int)CONFIG_MAX_UPLOADS <= (int)UPLOADS_MAX, "every upload must be read back");

bool upload_is_allowed(const struct requester *requester, const struct upload_name *id,
                       struct error *error)
{
    const struct server *server = requester->connection->server;

    if (server->config.max_uploads == 0)
        return error_set(error, "This server takes no uploads.");
    if (!requester->key[0])
        return error_set(error, "Guests cannot upload. Connect with an SSH key.");
    if (connection_is_muted(requester->connection))
        return error_set(error, "An admin has muted you.");
    if (catalog_has(&server->own_catalog, id->kind, id->name) ||
        rotation_of(&server->own_catalog, id->name))
        return error_set(error, "The name %s is the server's own. Choose another.", id->name);
    return true;
}

/* Others will print the file, comments and all, so it may hold nothing that a terminal obeys. */
static bool check_characters(const char *name, const struct buffer *text, struct error *error)
{
    const char *end = text->data + text->length;
    int line = 1;

    for (const char *at = text->data; at < end;) {
        uint32_t code = text_next(&at);
        bool is_space = code == '\t' || code == '\r' || code == '\n';

        if (code == TEXT_INVALID)
            return error_set(error, "%s:%d: this is not UTF-8; save the file as that", name, line);
        if ((code < ' ' && !is_space) || (code >= 0x7f && code < 0xa0))
            return error_set(error, "%s:%d: there is a control character", name, line);
        line += code == '\n';
    }
    return true;
}

static bool check_file(const struct server *server, const struct upload_name *id,
                       const struct buffer *text, struct error *error)
{
    struct catalog trial;

    if (!buffer_check(text, error))
        return false;
    if (text->length == 0)
        return error_set(error, "%s: the file is empty; give it on standard input, with <FILE",
                         id->name);
    if (text->length > COMMAND_INPUT_MAX)
        return error_set(error, "%s: the file is larger than the limit of %d KiB", id->name,
                         COMMAND_INPUT_MAX / 1024);
    if (!catalog_copy(&trial, &server->catalog, error))
        return false;

    bool ok = catalog_load_text(&trial, id->kind, id->name, text, MAP_PLAYABLE, error) &&
              check_characters(id->name, text, error);

    catalog_free(&trial);
    return ok;
}

struct put_action {
    struct action base;
    struct upload_name id;
    int max_uploads;
    char user[PLAYER_NAME_SIZE]; /* these two name a key that has no record yet */
    uint64_t seed;
    size_t length;
    char text[COMMAND_INPUT_MAX];
};

static const char *run_put(struct db *db, struct query *base)
{
    struct put_action *action = (struct put_action *)base;
    int64_t player = players_by_key(db, base->requester.key);
    int64_t owner = uploads_owner(db, &action->id);

    if (bots_has_key(db, base->requester.key))
        return "This key is a bot's. To upload, use another key.";
    if (owner && owner != player)
        return action_refuse(&action->base, "The name %s is another player's. Choose another.",
                             action->id.name);
    if (!owner && player && uploads_count(db, player) >= UPLOADS_PER_PLAYER)
        return action_refuse(&action->base,
                             "You have %d maps and rule sets here, which is the limit. Delete one.",
                             UPLOADS_PER_PLAYER);
    if (!owner && uploads_count(db, 0) >= action->max_uploads)
        return action_refuse(&action->base, "The server has reached its limit of %d uploads.",
                             action->max_uploads);
    if (!player)
        player = players_sign_up(db, base->requester.key, action->user, action->seed);
    uploads_store(db, &action->id, player, action->text, action->length);
    return action_done(db, &action->base, RELOAD_UPLOADS,
                       "%s is on the server, and any host can pick it.", action->id.name);
}

static void log_upload(struct server *server, const struct query *query)
{
    const struct connection *connection = query->requester.connection;
    const struct upload_name *id = &((const struct put_action *)query)->id;

    (void)server;
    log_event("upload", connection ? connection->greeting.address : "", query->requester.key,
              upload_kind_names[id->kind], id->name, NULL);
}

void query_put_upload(struct requester requester, const struct upload_name *id,
                      const struct buffer *text, action_answer *answer)
{
    static const struct query_type type = {sizeof(struct put_action), .writes = true,
                                           .run = run_put, .committed = log_upload,
                                           .answer = action_reply};
    const struct server *server = requester.connection->server;
    struct put_action action = {{{.type = &type, .requester = requester}, .answer = answer},
                                *id,
                                server->config.max_uploads,
                                .seed = server_random(),
                                .length = text->length};
    struct error error;

    if (!upload_is_allowed(&requester, id, &error) || !check_file(server, id, text, &error)) {
        requester.refuse(&requester, error.text);
        return;
    }
    text_copy(action.user, sizeof action.user, requester.connection->greeting.user);
    memcpy(action.text, text->data, text->length);
    query_submit(&action.base.base);
}

struct delete_action {
    struct action base;
    struct upload_name id;
    bool is_admin;
};

static const char *run_delete(struct db *db, struct query *base)
{
    struct delete_action *action = (struct delete_action *)base;
    int64_t owner = uploads_owner(db, &action->id);

    if (!owner)
        return action_refuse(&action->base, "Nobody has uploaded %s.", action->id.name);
    if (!action->is_admin && owner != players_by_key(db, base->requester.key))
        return action_refuse(&action->base, "Only its owner or an admin can delete %s.",
                             action->id.name);
    uploads_delete(db, &action->id);
    return action_done(db, &action->base, RELOAD_UPLOADS, "%s has been deleted.", action->id.name);
}

void query_delete_upload(struct requester requester, const struct upload_name *id,
                         action_answer *answer)
{
    static const struct query_type type = ACTION_TYPE(struct delete_action, run_delete);
    struct delete_action action = {{{.type = &type, .requester = requester}, .answer = answer},
                                   *id,
                                   connection_is_admin(requester.connection)};

    query_submit(&action.base.base);
}

struct uploads_query {
    struct query base;
    uploads_answer *answer;
    struct upload_name wanted;
    int64_t own;
    struct uploads uploads;
};

static const char *run_uploads(struct db *db, struct query *base)
{
    struct uploads_query *query = (struct uploads_query *)base;

    query->own = players_by_key(db, base->requester.key);
    return uploads_load(db, &query->uploads) ? NULL : "The server is out of memory.";
}

static void answer_uploads(const struct query *base)
{
    const struct uploads_query *query = (const struct uploads_query *)base;

    query->answer(&base->requester, &query->uploads, &query->wanted, query->own);
}

static void release_uploads(struct query *base)
{
    uploads_free(&((struct uploads_query *)base)->uploads);
}

void query_uploads(struct requester requester, const struct upload_name *wanted,
                   uploads_answer *answer)
{
    static const struct query_type type = {sizeof(struct uploads_query), .run = run_uploads,
                                           .answer = answer_uploads, .release = release_uploads};
    struct uploads_query query = {
        {.type = &type, .requester = requester}, .answer = answer, *wanted};

    query_submit(&query.base);
}
