#include "server/records/reports.h"

#include <limits.h>
#include <string.h>

#include "base/buffer.h"
#include "base/text.h"

const char *reports_store(struct db *db, struct player_report *report)
{
    if (db_run(db, "SELECT count(*) FROM reports WHERE reporter_key = ?", "t",
               report->reporter_key) >= REPORTS_PER_PLAYER)
        return "Five of your reports are waiting for an admin already, which is the limit.";
    if (db_run(db, "SELECT count(*) FROM reports", "") >= REPORTS_MAX)
        return "Too many reports are waiting for an admin. Please try again later.";
    report->id =
        db_run(db,
               "INSERT INTO reports (reported_at, reporter, reporter_key, name, key,"
               " reason, chat) VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
               "ltttttb", (int64_t)report->reported_at, report->reporter, report->reporter_key,
               report->name, report->key, report->reason, report->chat, strlen(report->chat));
    return NULL;
}

/* Anyone may have edited the database, so each line is cleaned again. */
static void read_chat(struct db_rows *rows, int column, char chat[RECENT_CHAT_SIZE])
{
    struct buffer text = {0};
    size_t length = 0;
    char *rest;

    db_add_blob(rows, column, &text);
    for (char *line = text.data ? strtok_r(text.data, "\n", &rest) : NULL;
         line && length + 2 < RECENT_CHAT_SIZE; line = strtok_r(NULL, "\n", &rest)) {
        text_clean(chat + length, RECENT_CHAT_SIZE - length - 1, line, INT_MAX);
        length += strlen(chat + length);
        chat[length++] = '\n';
    }
    chat[length] = '\0';
    buffer_free(&text);
}

void reports_list(struct db *db, struct report_list *list)
{
    struct db_rows *rows = db_query(db,
                                    "SELECT id, reported_at, reporter, reporter_key, name, key,"
                                    " reason, chat FROM reports ORDER BY id LIMIT ?",
                                    "i", REPORTS_MAX);

    for (list->count = 0; db_row(db, rows); list->count++) {
        struct player_report *report = &list->reports[list->count];

        report->id = db_int64(rows, 0);
        report->reported_at = (uint64_t)db_int64(rows, 1);
        db_text(rows, 2, report->reporter, sizeof report->reporter);
        db_text(rows, 3, report->reporter_key, sizeof report->reporter_key);
        db_text(rows, 4, report->name, sizeof report->name);
        db_text(rows, 5, report->key, sizeof report->key);
        db_text(rows, 6, report->reason, sizeof report->reason);
        read_chat(rows, 7, report->chat);
    }
}

bool reports_delete(struct db *db, int64_t id)
{
    return db_run(db, "DELETE FROM reports WHERE id = ? RETURNING id", "l", id) != 0;
}
