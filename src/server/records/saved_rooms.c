#include "server/records/saved_rooms.h"

#include "proto/room.h"

void saved_rooms_put(struct db *db, const char *code, const void *value, size_t size)
{
    if (size == 0)
        db_run(db, "DELETE FROM saved_rooms WHERE code = ?", "t", code);
    else
        db_run(db,
               "INSERT INTO saved_rooms (code, body) VALUES (?, ?)"
               " ON CONFLICT (code) DO UPDATE SET body = excluded.body",
               "tb", code, value, size);
}

void saved_rooms_each(struct db *db,
                      void (*take)(void *context, const char *code, const void *value, size_t size),
                      void *context)
{
    struct db_rows *rows = db_query(db, "SELECT code, body FROM saved_rooms ORDER BY code", "");

    while (db_row(db, rows)) {
        char code[ROOM_CODE_SIZE];
        size_t size;

        db_text(rows, 0, code, sizeof code);

        const void *value = db_blob(rows, 1, &size);

        take(context, code, value, size);
    }
}
