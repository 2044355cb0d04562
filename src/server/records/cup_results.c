#include "server/records/cup_results.h"
#include "server/records/bans.h"

#include <limits.h>
#include <time.h>

#include "hub/bracket.h"
#include "server/records/players.h"

static int count_placed(const struct cup *cup)
{
    int count = 0;

    for (int i = 0; i < cup->entrant_count; i++)
        count += cup->entrants[i].place > 0;
    return count;
}

static int64_t insert_cup(struct db *db, const struct cup *cup, int64_t finished_at)
{
    struct cup copy = *cup;
    uint8_t bytes[CUP_MAX_BYTES];
    struct wire wire = wire_writer(bytes, sizeof bytes);

    cup_drop_keys(&copy);
    cup_wire(&wire, &copy);
    return db_run(db,
                  "INSERT INTO cups"
                  " (code, title, league, unlisted, players, champion, finished_at, bracket)"
                  " VALUES (?, ?, (SELECT name FROM leagues WHERE name = ?), ?, ?, ?, ?, ?)"
                  " ON CONFLICT (code) DO NOTHING RETURNING id",
                  "tttiitlb", cup->code, cup->config.title, cup->config.league,
                  cup->config.unlisted, count_placed(cup), cup->entrants[cup->champion].name,
                  finished_at, bytes, wire.at);
}

void cup_results_store(struct db *db, const struct cup *cup, int64_t finished_at)
{
    int64_t id = insert_cup(db, cup, finished_at);

    for (int i = 0; id && i < cup->entrant_count; i++) {
        const struct entrant *entrant = &cup->entrants[i];
        int64_t player = entrant->place ? players_by_key(db, entrant->key) : 0;

        if (player)
            db_run(db,
                   "INSERT INTO cup_results (player, cup, place, points) VALUES (?, ?, ?, ?)"
                   " ON CONFLICT (player, cup) DO NOTHING",
                   "llii", player, id, entrant->place, bracket_league_points(entrant->place));
    }
}

bool cup_results_load(struct db *db, const char *code, struct cup *cup)
{
    struct db_rows *rows =
        db_query(db, "SELECT bracket FROM cups WHERE code = lower(?)", "t", code);
    bool found = false;

    while (db_row(db, rows)) {
        size_t size;
        const void *bytes = db_blob(rows, 0, &size);
        struct wire wire = wire_reader(bytes ? bytes : "", size);

        cup_wire(&wire, cup);
        found = wire_done(&wire);
    }
    return found;
}

static void list_cups(struct db *db, int64_t player, const char *league, struct cup_list *list)
{
    struct db_rows *rows =
        db_query(db,
                 "SELECT code, title, league, champion, players, finished_at FROM cups"
                 " WHERE (?1 = '' OR league = lower(?1)) AND (unlisted = 0 OR EXISTS"
                 " (SELECT 1 FROM cup_results WHERE player = ?2 AND cup = cups.id))"
                 " ORDER BY id DESC LIMIT ?3",
                 "tli", league, player, min_int(RECENT_CUPS, CUP_LIST_MAX - list->cup_count));

    while (db_row(db, rows)) {
        struct cup_summary *cup = &list->cups[list->cup_count++];

        db_text(rows, 0, cup->code, sizeof cup->code);
        db_text(rows, 1, cup->title, sizeof cup->title);
        db_text(rows, 2, cup->league, sizeof cup->league);
        db_text(rows, 3, cup->champion, sizeof cup->champion);
        cup->players = db_int(rows, 4, 0, CUP_MAX_ENTRANTS);
        cup->finished_at = (uint64_t)db_int64(rows, 5);
        cup->state = CUP_FINISHED;
    }
}

#define LEAGUES                                                                                    \
    "SELECT leagues.name, players.name, (SELECT count(*) FROM cups WHERE league = leagues.name)"   \
    " FROM leagues LEFT JOIN players ON players.id = owner"

static void read_league(struct db_rows *rows, struct league_summary *league)
{
    db_text(rows, 0, league->name, sizeof league->name);
    db_text(rows, 1, league->organiser, sizeof league->organiser);
    league->cups = db_int(rows, 2, 0, INT_MAX);
}

void cup_results_list(struct db *db, int64_t player, const char *league, struct cup_list *list)
{
    list_cups(db, player, league, list);

    struct db_rows *rows =
        db_query(db,
                 LEAGUES " ORDER BY (SELECT coalesce(max(id), 0) FROM cups"
                         " WHERE league = leagues.name) DESC, leagues.name LIMIT ?",
                 "i", LEAGUE_LIST_MAX);

    list->league_count = 0;
    while (db_row(db, rows))
        read_league(rows, &list->leagues[list->league_count++]);
}

static void read_league_rows(struct db *db, struct league_table *table)
{
    struct db_rows *rows = db_query(
        db,
        "SELECT name, rank() OVER (ORDER BY total DESC, titles DESC, best), total, played, titles,"
        " best FROM (SELECT player, sum(points) AS total, count(*) AS played, min(place) AS best,"
        " sum(CASE WHEN place = 1 THEN 1 ELSE 0 END) AS titles FROM cup_results"
        " JOIN cups ON cups.id = cup WHERE league = ?2 GROUP BY player) AS sums"
        " JOIN players ON players.id = player WHERE key NOT IN (" BANNED_TARGETS ")"
        " ORDER BY total DESC, titles DESC, best, players.id LIMIT ?3",
        "lti", (int64_t)time(NULL), table->league.name, LEAGUE_TABLE_MAX);

    while (db_row(db, rows)) {
        struct league_row *row = &table->rows[table->count++];
        int *const numbers[] = {&row->rank, &row->points, &row->cups, &row->titles, &row->best};

        db_text(rows, 0, row->name, sizeof row->name);
        for (int i = 0; i < COUNT(numbers); i++)
            *numbers[i] = db_int(rows, 1 + i, 0, INT_MAX);
    }
}

bool cup_results_league(struct db *db, const char *name, struct league_table *table)
{
    struct db_rows *rows = db_query(db, LEAGUES " WHERE leagues.name = lower(?)", "t", name);
    bool found = false;

    table->count = 0;
    for (; db_row(db, rows); found = true)
        read_league(rows, &table->league);
    if (found)
        read_league_rows(db, table);
    return found;
}

void titles_store_tournament(struct db *db, const char *key, int64_t id,
                             const struct won_title *title)
{
    int64_t player = players_by_key(db, key);

    if (player)
        db_run(db,
               "INSERT INTO tournament_titles (player, id, title, players, won_at)"
               " VALUES (?, ?, ?, ?, ?) ON CONFLICT (player, id) DO NOTHING",
               "lltil", player, id, title->name, title->players, (int64_t)title->won_at);
}

void titles_read(struct db *db, int64_t player, struct titles *titles)
{
    titles->cups = (int)db_run(
        db, "SELECT count(*) FROM cup_results WHERE player = ? AND place = 1", "l", player);
    titles->tournaments =
        (int)db_run(db, "SELECT count(*) FROM tournament_titles WHERE player = ?", "l", player);
    titles->count = 0;

    struct db_rows *rows = db_query(
        db,
        "SELECT 1, CASE WHEN unlisted = 0 THEN title ELSE '' END, players, finished_at AS won_at"
        " FROM cup_results JOIN cups ON cups.id = cup WHERE player = ?1 AND place = 1"
        " UNION ALL SELECT 0, title, players, won_at FROM tournament_titles WHERE player = ?1"
        " ORDER BY won_at DESC LIMIT ?2",
        "li", player, TITLE_LIST_MAX);

    while (db_row(db, rows)) {
        struct won_title *title = &titles->list[titles->count++];

        title->cup = db_int(rows, 0, 0, 1);
        db_text(rows, 1, title->name, sizeof title->name);
        title->players = db_int(rows, 2, 0, CUP_MAX_ENTRANTS);
        title->won_at = (uint64_t)db_int64(rows, 3);
    }
}
