#include "server/server_catalog.h"

#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/log.h"
#include "base/path.h"
#include "base/text.h"
#include "content/catalog_load.h"
#include "proto/framing.h"

/* Fills `message` with the entry that has this id. Returns false if there is none. */
static bool describe(const struct catalog *catalog, enum content_kind kind, const char *id,
                     struct message *message)
{
    struct error unused;

    if (!catalog_has(catalog, kind, id))
        return false;
    message->type = kind == CONTENT_MAP ? MESSAGE_MAP : MESSAGE_RULES;
    if (kind == CONTENT_MAP)
        message->map = *catalog_find_map(catalog, id, &unused);
    else
        message->rules = *catalog_find_rules(catalog, id, &unused);
    return true;
}

/* Adds a frame that sets or removes an entry, unless it is the same in both catalogs. */
static void add_change(struct buffer *frames, const struct catalog *from, const struct catalog *to,
                       enum content_kind kind, const char *id)
{
    uint8_t before[FRAME_MAX], after[FRAME_MAX];
    struct message message;
    size_t old_size = describe(from, kind, id, &message) ? frame_put_message(before, &message) : 0;

    if (!describe(to, kind, id, &message)) {
        message = (struct message){MESSAGE_REMOVED, .removed.kind = kind};
        text_copy(message.removed.name, sizeof message.removed.name, id);
    }

    size_t size = frame_put_message(after, &message);

    if (size != old_size || memcmp(before, after, size) != 0)
        buffer_add(frames, after, size);
}

static void add_changes(struct buffer *frames, const struct catalog *from, const struct catalog *to)
{
    for (int i = 0; i < to->map_count; i++)
        add_change(frames, from, to, CONTENT_MAP, to->maps[i].id);
    for (int i = 0; i < to->rules_count; i++)
        add_change(frames, from, to, CONTENT_RULES, to->rules[i].id);
    for (int i = 0; i < from->map_count; i++)
        if (!catalog_has(to, CONTENT_MAP, from->maps[i].id))
            add_change(frames, from, to, CONTENT_MAP, from->maps[i].id);
    for (int i = 0; i < from->rules_count; i++)
        if (!catalog_has(to, CONTENT_RULES, from->rules[i].id))
            add_change(frames, from, to, CONTENT_RULES, from->rules[i].id);
}

/* A screen begins with the catalog that the server began with, and `boom join` with none of it. */
void server_catalog_send(struct connection *connection)
{
    static const struct catalog empty;
    const struct server *server = connection->server;
    struct buffer frames = {0};

    add_changes(&frames, connection->greeting.needs_catalog ? &empty : server->options.catalog,
                &server->catalog);
    connection_send_frames(connection, frames.data, frames.length);
    buffer_free(&frames);
}

/* A map was checked for play when it was put, which takes too long to repeat at each change. */
static void add_upload(struct catalog *catalog, const struct upload *upload)
{
    const struct upload_name *id = &upload->id;
    struct error error = {"the server has one of that name"};

    if (catalog_has(catalog, id->kind, id->name) ||
        !catalog_load_text(catalog, id->kind, id->name, &upload->text, MAP_FORMED, &error))
        log_event("left-out", NULL, NULL, upload_kind_names[id->kind], id->name, "why", error.text,
                  NULL);
    else if (id->kind == CONTENT_MAP)
        catalog->maps[catalog->map_count - 1].uploaded = true;
}

static bool rebuild(struct server *server, struct error *error)
{
    struct buffer frames = {0};
    struct catalog fresh;

    if (!catalog_copy(&fresh, &server->own_catalog, error))
        return false;
    for (int i = 0; i < server->uploads.count; i++)
        add_upload(&fresh, &server->uploads.list[i]);
    add_changes(&frames, &server->catalog, &fresh);
    catalog_free(&server->catalog);
    server->catalog = fresh;
    for (struct connection *it = server->connections; it; it = it->next)
        if (it->state == CONNECTION_CLIENT)
            connection_send_frames(it, frames.data, frames.length);
    buffer_free(&frames);
    hub_catalog_changed(server->hub);
    return true;
}

bool server_catalog_set_uploads(struct server *server, struct uploads *uploads, struct error *error)
{
    uploads_free(&server->uploads);
    server->uploads = *uploads;
    *uploads = (struct uploads){0};
    return rebuild(server, error);
}

static bool add_file(struct catalog *catalog, enum content_kind kind, const char *path,
                     struct error *error)
{
    char id[CATALOG_ID_SIZE];
    struct buffer text = {0};

    path_stem(path, id, sizeof id);
    if (catalog_has(catalog, kind, id))
        return error_set(error, "%s: the server has one of that name already", path);

    bool ok = file_read(path, FILE_TYPED_MAX, &text, error) &&
              catalog_load_text(catalog, kind, path, &text, MAP_PLAYABLE, error);

    buffer_free(&text);
    return ok;
}

static void add_folder(struct catalog *catalog, enum content_kind kind, const char *parent)
{
    char folder[CONFIG_PATH_SIZE + 16], path[FILE_PATH_SIZE];
    struct folder files = {0};
    struct error error;

    snprintf(folder, sizeof folder, "%s/%s/", parent, kind == CONTENT_MAP ? "maps" : "rules");
    if (file_exists(folder) &&
        !folder_list(&files, folder, kind == CONTENT_MAP ? ".map" : ".ini", &error))
        log_note("warning: %s", error.text);
    for (int i = 0; i < files.count; i++) {
        snprintf(path, sizeof path, "%s%s", folder, files.names[i]);
        if (!add_file(catalog, kind, path, &error))
            log_note("warning: %s", error.text);
    }
    folder_free(&files);
}

bool server_catalog_read_folder(struct server *server, struct error *error)
{
    const char *folder = server->config.content_dir;
    struct catalog own;

    if (!catalog_copy(&own, server->options.catalog, error))
        return false;
    if (*folder && !file_exists(folder))
        log_note("warning: content-dir: there is no folder %s", folder);
    for (enum content_kind kind = 0; kind < CONTENT_KIND_COUNT && *folder; kind++)
        add_folder(&own, kind, folder);
    catalog_free(&server->own_catalog);
    server->own_catalog = own;
    return rebuild(server, error);
}

void server_catalog_free(struct server *server)
{
    uploads_free(&server->uploads);
    catalog_free(&server->own_catalog);
    catalog_free(&server->catalog);
}
