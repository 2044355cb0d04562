#include "server/records/saved_rooms.h"

#include <inttypes.h>
#include <stdio.h>

#include "proto/room.h"

/* A node's lobby is stored under this and its id. No room's code begins so. */
#define LOBBY_MARK "@"

#define HAS_NO_NODE "saved_rooms.node NOT IN (SELECT id FROM nodes)"
#define MAY_WRITE   "(saved_rooms.node = ?1 OR " HAS_NO_NODE ")"
#define COLUMNS     "code, body, released"

void saved_rooms_put(struct db *db, int64_t node, const char *code, const void *value, size_t size)
{
    char lobby[32];

    snprintf(lobby, sizeof lobby, LOBBY_MARK "%" PRId64, node);
    if (node && !code[0])
        code = lobby;
    if (node && !db_run(db, "SELECT 1 FROM nodes WHERE id = ?", "l", node))
        return;
    if (size == 0)
        db_run(db, "DELETE FROM saved_rooms WHERE code = ?2 AND " MAY_WRITE, "lt", node, code);
    else
        db_run(db,
               "INSERT INTO saved_rooms (node, code, body) VALUES (?1, ?2, ?3) ON CONFLICT (code)"
               " DO UPDATE SET body = excluded.body, node = ?1, released = 0 WHERE " MAY_WRITE,
               "ltb", node, code, value, size);
}

static void take_rows(struct db *db, struct db_rows *rows, saved_room_taker *take, void *context)
{
    while (db_row(db, rows)) {
        char code[ROOM_CODE_SIZE];
        struct saved_room room = {.released = db_int64(rows, 2) != 0};

        db_text(rows, 0, code, sizeof code);
        room.code = code[0] == LOBBY_MARK[0] ? "" : code;
        room.value = db_blob(rows, 1, &room.size);
        take(context, &room);
    }
}

void saved_rooms_each(struct db *db, int64_t node, saved_room_taker *take, void *context)
{
    take_rows(db,
              db_query(db,
                       "SELECT " COLUMNS " FROM saved_rooms"
                       " WHERE node = ?1 OR (?1 = 0 AND " HAS_NO_NODE ") ORDER BY code",
                       "l", node),
              take, context);
}

void saved_rooms_release(struct db *db, int64_t node)
{
    db_run(db, "UPDATE saved_rooms SET node = 0, released = 1 WHERE node = ?", "l", node);
}

void saved_rooms_adopt(struct db *db, int64_t node, int64_t heartbeat, saved_room_taker *take,
                       void *context)
{
    db_run(db, "UPDATE saved_rooms SET node = ?, adopted_in = ? WHERE " HAS_NO_NODE, "ll", node,
           heartbeat);
    take_rows(db,
              db_query(db,
                       "UPDATE saved_rooms SET adopted_in = ?2 WHERE node = ?1 AND adopted_in > 0"
                       " RETURNING " COLUMNS,
                       "ll", node, heartbeat),
              take, context);
}

/* An adopted lobby is deleted, as it is needed only once. */
void saved_rooms_settle(struct db *db, int64_t node, int64_t heartbeat)
{
    db_run(db,
           "DELETE FROM saved_rooms WHERE node = ? AND adopted_in BETWEEN 1 AND ?"
           " AND substr(code, 1, 1) IN ('', '" LOBBY_MARK "')",
           "ll", node, heartbeat);
    db_run(db,
           "UPDATE saved_rooms SET adopted_in = 0, released = 0"
           " WHERE node = ? AND adopted_in BETWEEN 1 AND ?",
           "ll", node, heartbeat);
}

bool saved_rooms_are_moving(struct db *db)
{
    return db_run(db, "SELECT 1 FROM saved_rooms WHERE adopted_in > 0 OR " HAS_NO_NODE " LIMIT 1",
                  "");
}
