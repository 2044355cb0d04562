/* The text commands that list, put, get and delete maps and rule sets. */
#include "server/commands/commands.h"

#include "server/queries/upload_queries.h"

static void add_entry(struct table *table, const char *id, const char *title,
                      const struct upload *upload)
{
    table_text(table, id);
    table_text_if_any(table, title);
    table_text_if_any(table, upload ? upload->owner_name : "");
    table_time_if_any(table, upload ? upload->uploaded_at : 0);
}

/* Empty for an upload that cannot be played, such as a rule set whose map was deleted. */
static const char *title_of(const struct catalog *catalog, const struct upload_name *id)
{
    struct error unused;

    if (!catalog_has(catalog, id->kind, id->name))
        return "";
    return id->kind == CONTENT_MAP ? catalog_find_map(catalog, id->name, &unused)->map.name
                                   : catalog_find_rules(catalog, id->name, &unused)->name;
}

static void print_list(const struct requester *requester, const struct uploads *uploads,
                       const struct upload_name *wanted, int64_t own)
{
    static const char *const columns[] = {"name", "title", "owner", "uploaded", NULL};
    const struct server *server = requester->connection->server;
    const struct catalog *fixed = &server->own_catalog;
    struct table table = {.columns = columns};
    bool maps = wanted->kind == CONTENT_MAP;

    (void)own;
    for (int i = 0; maps && i < fixed->map_count; i++)
        add_entry(&table, fixed->maps[i].id, fixed->maps[i].map.name, NULL);
    for (int i = 0; !maps && i < fixed->rules_count; i++)
        add_entry(&table, fixed->rules[i].id, fixed->rules[i].name, NULL);
    for (const struct upload *it = uploads->list; it < uploads->list + uploads->count; it++)
        if (it->id.kind == wanted->kind)
            add_entry(&table, it->id.name, title_of(&server->catalog, &it->id), it);
    command_reply_rows(requester->connection, requester->json, &table, maps ? "maps" : "rules", "");
}

static void list(struct command_context *context, enum content_kind kind)
{
    query_uploads(command_requester(context), &(struct upload_name){.kind = kind}, print_list);
}

static void print_file(const struct requester *requester, const struct uploads *uploads,
                       const struct upload_name *wanted, int64_t own)
{
    static const char *const columns[] = {"name", "owner", "text", NULL};
    const struct upload *upload = uploads_find(uploads, wanted);
    struct table table = {.columns = columns};
    struct buffer out = {0};

    (void)own;
    if (!upload) {
        command_fail(requester->connection, STATUS_FAILED, "Nobody has uploaded %s.", wanted->name);
    } else if (requester->json) {
        table_text(&table, upload->id.name);
        table_text(&table, upload->owner_name);
        table_text(&table, upload->text.data);
        command_reply_one(requester->connection, true, &table);
    } else {
        buffer_add(&out, upload->text.data, upload->text.length);
        command_reply(requester->connection, &out);
    }
}

static void ask_for_file(struct command_context *context, const struct upload_name *id)
{
    struct requester requester = command_requester(context);
    struct connection *connection = context->connection;
    struct error error;

    if (!upload_is_allowed(&requester, id, &error)) {
        requester.refuse(&requester, error.text);
        return;
    }
    connection->awaited_file = *id;
    connection->wants_json = context->json;
    connection_send(connection, &(struct message){.type = MESSAGE_INPUT_WANTED});
}

bool command_take_input(struct connection *connection, const struct command_input *input)
{
    struct command_context context = {connection, .json = connection->wants_json};
    struct upload_name id = connection->awaited_file;
    struct buffer text = {0};

    if (!id.name[0])
        return false;
    connection->awaited_file.name[0] = '\0';
    buffer_add(&text, input->bytes, (size_t)input->length);
    query_put_upload(command_requester(&context), &id, &text, command_print_outcome);
    buffer_free(&text);
    return true;
}

static void run(struct command_context *context, enum content_kind kind)
{
    enum { PUT, GET, DELETE };
    static const char *const verbs[] = {"put", "get", "delete"};
    static const struct names names = NAMES_OF_LIST(verbs);
    struct upload_name id;
    struct error error;
    int verb = parse_name(command_word(&context->rest), &names, "command", &error);

    if (verb < 0 || !upload_name_parse(&id, kind, command_word(&context->rest), &error))
        command_fail(context->connection, STATUS_USAGE, "%s: %s", context->spec->name, error.text);
    else if (verb == PUT)
        ask_for_file(context, &id);
    else if (verb == GET)
        query_uploads(command_requester(context), &id, print_file);
    else
        query_delete_upload(command_requester(context), &id, command_print_outcome);
}

void command_maps(struct command_context *context)
{
    list(context, CONTENT_MAP);
}

void command_map(struct command_context *context)
{
    run(context, CONTENT_MAP);
}

void command_rules(struct command_context *context)
{
    (*context->rest ? run : list)(context, CONTENT_RULES);
}
