#include "server/records/uploads.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

const char *const upload_kind_names[CONTENT_KIND_COUNT] = {"map", "rules"};

static void load_kind(struct db *db, enum content_kind kind, struct uploads *uploads)
{
    struct db_rows *rows =
        db_query(db,
                 "SELECT uploads.name, player, players.name, uploaded_at, body FROM uploads"
                 " JOIN players ON players.id = player WHERE kind = ? ORDER BY 1 LIMIT ?",
                 "ti", upload_kind_names[kind], UPLOADS_MAX - uploads->count);

    while (db_row(db, rows)) {
        struct upload *upload = &uploads->list[uploads->count++];

        upload->id.kind = kind;
        db_text(rows, 0, upload->id.name, sizeof upload->id.name);
        upload->owner = db_int64(rows, 1);
        db_text(rows, 2, upload->owner_name, sizeof upload->owner_name);
        upload->uploaded_at = (uint64_t)db_int64(rows, 3);
        db_add_blob(rows, 4, &upload->text);
    }
}

bool uploads_load(struct db *db, struct uploads *uploads)
{
    *uploads = (struct uploads){.list = calloc(UPLOADS_MAX, sizeof *uploads->list)};
    if (!uploads->list)
        return false;
    for (enum content_kind kind = 0; kind < CONTENT_KIND_COUNT; kind++)
        load_kind(db, kind, uploads);
    for (int i = 0; i < uploads->count; i++)
        if (uploads->list[i].text.failed)
            return false;
    return true;
}

void uploads_free(struct uploads *uploads)
{
    for (int i = 0; i < uploads->count; i++)
        buffer_free(&uploads->list[i].text);
    free(uploads->list);
    *uploads = (struct uploads){0};
}

const struct upload *uploads_find(const struct uploads *uploads, const struct upload_name *id)
{
    for (int i = 0; i < uploads->count; i++)
        if (uploads->list[i].id.kind == id->kind && strcmp(uploads->list[i].id.name, id->name) == 0)
            return &uploads->list[i];
    return NULL;
}

int64_t uploads_owner(struct db *db, const struct upload_name *id)
{
    return db_run(db, "SELECT player FROM uploads WHERE kind = ? AND name = ?", "tt",
                  upload_kind_names[id->kind], id->name);
}

int uploads_count(struct db *db, int64_t player)
{
    return (int)db_run(db, "SELECT count(*) FROM uploads WHERE player = ?1 OR ?1 = 0", "l", player);
}

void uploads_store(struct db *db, const struct upload_name *id, int64_t player, const char *text,
                   size_t length)
{
    uploads_delete(db, id);
    db_run(db, "INSERT INTO uploads (kind, name, player, uploaded_at, body) VALUES (?, ?, ?, ?, ?)",
           "ttllb", upload_kind_names[id->kind], id->name, player, (int64_t)time(NULL), text,
           length);
}

void uploads_delete(struct db *db, const struct upload_name *id)
{
    db_run(db, "DELETE FROM uploads WHERE kind = ? AND name = ?", "tt", upload_kind_names[id->kind],
           id->name);
}
