#include "server/records/matches.h"

#include <limits.h>

#include "server/records/players.h"

#define MATCH_COLUMNS "id, played_at, map, ticks, length(replay)"

/* A player with a record is stored by its id alone, so the name follows a change or a deletion. */
void matches_add(struct db *db, int64_t round, const struct round_entry *entry)
{
    db_run(db, "UPDATE rounds SET listed = 1 WHERE id = ?", "l", round);
    for (int seat = 0; seat < entry->seats; seat++) {
        const struct listed_seat *it = &entry->listed_seats[seat];
        int64_t player = players_by_key(db, it->key);

        db_run(db,
               "INSERT INTO round_seats (round, seat, player, name, won)"
               " VALUES (?, ?, (SELECT id FROM players WHERE id = ?), ?, ?)",
               "lilti", round, seat, player, player ? "(deleted)" : it->name, it->won);
    }
}

static void read_seats(struct db *db, struct listed_match *match)
{
    struct db_rows *rows = db_query(db,
                                    "SELECT coalesce(players.name, round_seats.name), won"
                                    " FROM round_seats LEFT JOIN players ON players.id = player"
                                    " WHERE round = ? ORDER BY seat LIMIT ?",
                                    "li", (int64_t)match->id, MAX_PLAYERS);

    for (match->seats = 0; db_row(db, rows); match->seats++) {
        db_text(rows, 0, match->players[match->seats], PLAYER_NAME_SIZE);
        match->won[match->seats] = db_int(rows, 1, 0, 1);
    }
}

void matches_list(struct db *db, int64_t player, struct match_list *list)
{
    struct db_rows *rows =
        player ? db_query(db,
                          "SELECT " MATCH_COLUMNS " FROM results JOIN rounds ON id = round"
                          " WHERE player = ? AND listed = 1 ORDER BY round DESC LIMIT ?",
                          "li", player, MATCH_LIST_MAX)
               : db_query(db,
                          "SELECT " MATCH_COLUMNS " FROM rounds WHERE listed = 1"
                          " ORDER BY id DESC LIMIT ?",
                          "i", MATCH_LIST_MAX);

    for (list->count = 0; db_row(db, rows); list->count++) {
        struct listed_match *match = &list->matches[list->count];

        match->id = (uint32_t)db_int(rows, 0, 0, INT_MAX);
        match->played_at = (uint64_t)db_int64(rows, 1);
        db_text(rows, 2, match->map, sizeof match->map);
        match->ticks = db_int(rows, 3, 0, LAST_TICK);
        match->has_replay = db_int64(rows, 4) > 0;
    }
    for (int i = 0; i < list->count; i++)
        read_seats(db, &list->matches[i]);
}

void matches_replay(struct db *db, uint32_t id, struct buffer *out)
{
    struct db_rows *rows =
        db_query(db, "SELECT replay FROM rounds WHERE id = ? AND listed = 1", "l", (int64_t)id);

    while (db_row(db, rows))
        db_add_blob(rows, 0, out);
}
