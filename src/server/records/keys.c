#include "server/records/keys.h"

#include <string.h>
#include <time.h>

#include "server/records/players.h"

void keys_list(struct db *db, int64_t player, struct key_list *list)
{
    struct db_rows *rows = db_query(db,
                                    "SELECT key, since, 0 FROM players WHERE id = ?1 UNION ALL"
                                    " SELECT key, linked_at, 1 FROM linked_keys WHERE player = ?1"
                                    " ORDER BY 3, 2, 1 LIMIT ?2",
                                    "li", player, KEYS_PER_PLAYER);

    for (list->count = 0; db_row(db, rows); list->count++) {
        struct player_key *key = &list->keys[list->count];

        *key = (struct player_key){.since = (uint64_t)db_int64(rows, 1)};
        db_text(rows, 0, key->fingerprint, sizeof key->fingerprint);
    }
}

static void void_code(struct db *db, int64_t player)
{
    db_run(db, "DELETE FROM link_codes WHERE player = ?", "l", player);
}

void keys_attach(struct db *db, int64_t player, const char *key)
{
    void_code(db, player);
    db_run(db, "INSERT INTO linked_keys (key, player, linked_at) VALUES (?, ?, ?)", "tll", key,
           player, (int64_t)time(NULL));
    db_run(db,
           "INSERT INTO sanctions (kind, target, reason, name, since, expires_at)"
           " SELECT kind, CAST(? AS TEXT), reason, name, since, expires_at FROM sanctions"
           " WHERE target = (SELECT key FROM players WHERE id = ?)"
           " ON CONFLICT (kind, target) DO NOTHING",
           "tl", key, player);
}

void keys_detach(struct db *db, const char *key)
{
    int64_t player = players_by_key(db, key);
    struct key_list list;

    keys_list(db, player, &list);
    void_code(db, player);
    if (list.count < 2) {
        players_forget(db, key);
        return;
    }
    if (strcmp(list.keys[0].fingerprint, key) == 0) {
        key = list.keys[1].fingerprint;
        db_run(db, "UPDATE players SET key = ? WHERE id = ?", "tl", key, player);
    }
    db_run(db, "DELETE FROM linked_keys WHERE key = ?", "t", key);
}

void keys_store_code(struct db *db, int64_t player, const char *code, int64_t expires_at)
{
    void_code(db, player);
    db_run(db, "INSERT INTO link_codes (code, player, expires_at) VALUES (?, ?, ?)", "tll", code,
           player, expires_at);
}

int64_t keys_find_code(struct db *db, const char *code)
{
    return db_run(db, "SELECT player FROM link_codes WHERE code = ? AND expires_at > ?", "tl", code,
                  (int64_t)time(NULL));
}
