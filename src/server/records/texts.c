#include "server/records/texts.h"

#include <stdio.h>
#include <string.h>

#include "base/ini_change.h"
#include "server/records/players.h"

/* Writing the player's row first makes another server's change to the same texts wait. */
static void read_for_update(struct db *db, int64_t player, struct user_text *text)
{
    db_run(db, "UPDATE players SET since = since WHERE id = ?", "l", player);

    struct db_rows *rows = db_query(db, "SELECT body FROM texts WHERE player = ? AND name = ?",
                                    "lt", player, text->name);

    text->length = 0;
    while (db_row(db, rows)) {
        size_t size;
        const void *body = db_blob(rows, 0, &size);

        if (body && size <= USER_TEXT_MAX) {
            memcpy(text->text, body, size);
            text->length = (int)size;
        }
    }
}

static bool has_room(struct db *db, int64_t player, const char *name)
{
    return db_run(db, "SELECT count(*) FROM texts WHERE player = ? AND name <> ?", "lt", player,
                  name) < USER_TEXT_COUNT;
}

bool texts_change(struct db *db, const char *key, const struct buffer *change,
                  struct user_text *text)
{
    int64_t player = players_by_key(db, key);
    struct buffer body = {0};
    struct error ignored;

    read_for_update(db, player, text);
    buffer_add(&body, text->text, (size_t)text->length);

    bool ok = has_room(db, player, text->name) &&
              ini_change_apply(change->data, change->length, &body, USER_TEXT_MAX, &ignored);

    if (ok) {
        memcpy(text->text, body.data, body.length);
        text->length = (int)body.length;
        players_save_text(db, key, text);
    }
    buffer_free(&body);
    return ok;
}

void texts_set_aside(struct db *db, const char *key, struct user_text *text)
{
    read_for_update(db, players_by_key(db, key), text);

    struct user_text aside = *text;

    snprintf(aside.name, sizeof aside.name, "%.11s-old", text->name);
    text->length = 0;
    players_save_text(db, key, text);
    if (aside.length > 0)
        players_save_text(db, key, &aside);
}
