#include "server/records/dailies.h"

#include <limits.h>
#include <time.h>

#include "server/records/bans.h"

#define RESULT_COLUMNS "score, ticks, daily_runs.kills, place, won"
#define BEST_FIRST     " ORDER BY score DESC, daily_runs.id LIMIT ?3"

/* The runs of the day ?2 that have a rank at the time ?1. */
#define RANKED " WHERE player NOT IN (" BANNED_PLAYERS ") AND day = ?2 AND place > 0"

bool dailies_seed(struct db *db, int day, uint64_t *seed)
{
    struct db_rows *rows = db_query(db, "SELECT seed FROM dailies WHERE day = ?", "i", day);
    bool found = false;

    for (; db_row(db, rows); found = true)
        *seed = (uint64_t)db_int64(rows, 0);
    return found;
}

void dailies_open(struct db *db, int day, uint64_t seed)
{
    db_run(db, "INSERT INTO dailies (day, seed) VALUES (?, ?) ON CONFLICT (day) DO NOTHING", "il",
           day, (int64_t)seed);
    db_run(db, "UPDATE daily_runs SET replay = ? WHERE day < ? AND length(replay) > 0", "bi", "",
           (size_t)0, day - 1);
}

static struct daily_result read_result(struct db_rows *rows)
{
    return (struct daily_result){db_int(rows, 0, 0, DAILY_MAX_SCORE), db_int(rows, 1, 0, LAST_TICK),
                                 db_int(rows, 2, 0, UINT16_MAX), db_int(rows, 3, 0, MAX_PLAYERS),
                                 db_int(rows, 4, 0, 1)};
}

static int streak_on(struct db *db, int day, int64_t player)
{
    return (int)db_run(db, "SELECT streak FROM daily_runs WHERE day = ? AND player = ?", "il", day,
                       player);
}

static void read_own(struct db *db, int day, int64_t player, struct daily_board *board)
{
    struct db_rows *rows =
        db_query(db, "SELECT " RESULT_COLUMNS ", id FROM daily_runs WHERE day = ? AND player = ?",
                 "il", day, player);
    int64_t id = 0;

    for (; db_row(db, rows); board->tried = true) {
        board->own = read_result(rows);
        id = db_int64(rows, 5);
    }
    board->streak = max_int(streak_on(db, board->tried ? day : day - 1, player), 0);
    if (board->own.place)
        board->rank = 1 + (int)db_run(db,
                                      "SELECT count(*) FROM daily_runs" RANKED
                                      " AND (score > ?3 OR (score = ?3 AND id < ?4))",
                                      "liil", (int64_t)time(NULL), day, board->own.score, id);
}

void dailies_board(struct db *db, int day, int64_t player, struct daily_board *board)
{
    int64_t now = time(NULL);
    struct db_rows *rows = db_query(db,
                                    "SELECT " RESULT_COLUMNS ", daily_runs.id, name FROM daily_runs"
                                    " JOIN players ON players.id = player" RANKED BEST_FIRST,
                                    "lii", now, day, DAILY_BOARD_MAX);

    *board = (struct daily_board){0};
    while (db_row(db, rows)) {
        struct daily_run *run = &board->runs[board->count++];

        run->result = read_result(rows);
        run->id = (uint32_t)db_int(rows, 5, 0, INT_MAX);
        db_text(rows, 6, run->name, sizeof run->name);
    }
    board->players = (int)db_run(db, "SELECT count(*) FROM daily_runs" RANKED, "li", now, day);
    read_own(db, day, player, board);
}

bool dailies_close_try(struct db *db, int day, int64_t player)
{
    return db_run(db, "UPDATE daily_runs SET closed = 1 WHERE day = ? AND player = ? RETURNING id",
                  "il", day, player) != 0;
}

/* A second try closes the first, which could otherwise be paused while the second rehearses it. */
bool dailies_begin_try(struct db *db, int day, int64_t player)
{
    if (dailies_close_try(db, day, player))
        return false;

    int streak = streak_on(db, day - 1, player) + 1;

    db_run(db, "INSERT INTO daily_runs (day, player, streak, replay) VALUES (?, ?, ?, ?)", "ilib",
           day, player, streak, "", (size_t)0);
    return true;
}

void dailies_end_try(struct db *db, int day, int64_t player, struct daily_result result,
                     const struct buffer *replay)
{
    db_run(db,
           "UPDATE daily_runs SET closed = 1, score = ?, ticks = ?, kills = ?, place = ?, won = ?,"
           " replay = ? WHERE day = ? AND player = ? AND closed = 0",
           "iiiiibil", result.score, result.ticks, result.kills, result.place, result.won,
           replay->length ? replay->data : "", replay->length, day, player);
    db_run(db,
           "UPDATE daily_runs SET replay = ?4 WHERE day = ?2 AND length(replay) > 0"
           " AND player NOT IN (" BANNED_PLAYERS ") AND id NOT IN"
           " (SELECT id FROM daily_runs" RANKED BEST_FIRST ")",
           "liib", (int64_t)time(NULL), day, DAILY_BOARD_MAX, "", (size_t)0);
}

void dailies_replay(struct db *db, int day, uint32_t id, struct buffer *out)
{
    struct db_rows *rows = db_query(db, "SELECT replay FROM daily_runs WHERE day = ? AND id = ?",
                                    "il", day, (int64_t)id);

    while (db_row(db, rows))
        db_add_blob(rows, 0, out);
}
