#include "server/records/players.h"
#include "server/records/bans.h"

#include <limits.h>
#include <math.h>
#include <string.h>
#include <time.h>

#include "base/rng.h"
#include "base/time_units.h"
#include "hub/player_name.h"
#include "proto/framing.h"
#include "server/records/folded_names.h"
#include "server/records/rating.h"

#define RECORD_COLUMNS "name, mean, rounds, rated_rounds, wins, kills, chains, deaths"

enum { NAME_TRIES = 100 };
enum { RECORD_COLUMN_COUNT = 8, BAND_WIDTH = 4 /* as in the table rating_bands */ };

int64_t players_by_key(struct db *db, const char *key)
{
    return db_run(db,
                  "SELECT id FROM players WHERE key = ?1"
                  " UNION ALL SELECT player FROM linked_keys WHERE key = ?1",
                  "t", key);
}

void players_key(struct db *db, int64_t player, char key[FINGERPRINT_SIZE])
{
    struct db_rows *rows = db_query(db, "SELECT key FROM players WHERE id = ?", "l", player);

    key[0] = '\0';
    while (db_row(db, rows))
        db_text(rows, 0, key, FINGERPRINT_SIZE);
}

int64_t players_resolve_key(struct db *db, char key[FINGERPRINT_SIZE])
{
    int64_t player = players_by_key(db, key);

    if (player)
        players_key(db, player, key);
    return player;
}

int64_t players_by_name(struct db *db, const char *name)
{
    int64_t exact = folded_names_find_exact(db, name);
    char folded[NAME_FOLDED_SIZE];

    if (exact)
        return exact;
    name_fold(folded, name);
    return db_run(db, "SELECT id FROM players WHERE folded_name = ?", "t", folded);
}

bool players_claim(struct db *db, const char *key, const char *name)
{
    int64_t owner = players_by_name(db, name);
    char folded[NAME_FOLDED_SIZE];

    if (owner && owner != players_by_key(db, key))
        return false;
    if (folded_names_find_exact(db, name)) /* it is theirs, and must stay filed as it is */
        return true;
    name_fold(folded, name);
    db_run(db,
           "INSERT INTO players (key, name, folded_name, since, mean, doubt)"
           " VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
           " ON CONFLICT (key) DO UPDATE SET name = ?2, folded_name = ?3",
           "tttldd", key, name, folded, (int64_t)time(NULL), strength_of_newcomer.mean,
           strength_of_newcomer.sigma);
    return true;
}

void players_forget(struct db *db, const char *key)
{
    int64_t player = players_by_key(db, key);

    db_run(db,
           "DELETE FROM rounds WHERE id IN (SELECT round FROM results WHERE player = ?1)"
           " AND NOT EXISTS (SELECT 1 FROM results WHERE round = rounds.id AND player <> ?1)",
           "l", player);
    db_run(db, "DELETE FROM players WHERE id = ?", "l", player);
}

static void read_record(struct db_rows *rows, struct record *record)
{
    int *const counts[] = {&record->rounds, &record->rated_rounds, &record->wins,
                           &record->kills,  &record->chains,       &record->deaths};
    struct strength skill = {.mean = db_double(rows, 1)};

    db_text(rows, 0, record->name, sizeof record->name);
    for (int i = 0; i < COUNT(counts); i++)
        *counts[i] = db_int(rows, 2 + i, 0, INT_MAX);
    record->rating = record->rated_rounds ? rating_of(skill) : 0;
}

/* Only the players of its own band are counted one by one, so that a rank takes little time. */
static int rank_of(struct db *db, double mean)
{
    int64_t band = (int64_t)fmin(fmax(mean, 0) / BAND_WIDTH, INT_MAX);

    return 1 + (int)db_run(db,
                           "SELECT (SELECT coalesce(sum(size), 0) FROM rating_bands WHERE band > ?)"
                           " + (SELECT count(*) FROM players"
                           " WHERE rated_rounds > 0 AND mean > ? AND mean < ?)",
                           "ldd", band, mean, (double)(band + 1) * BAND_WIDTH);
}

/* Returns the mean of the player's strength. */
static double read_profile(struct db *db, int64_t player, struct profile *profile)
{
    struct db_rows *rows =
        db_query(db, "SELECT " RECORD_COLUMNS ", since FROM players WHERE id = ?", "l", player);
    double mean = 0;

    while (db_row(db, rows)) {
        read_record(rows, &profile->record);
        mean = db_double(rows, 1);
        profile->since = (uint64_t)db_int64(rows, RECORD_COLUMN_COUNT);
    }
    return mean;
}

void players_read_unranked(struct db *db, int64_t player, struct profile *profile)
{
    read_profile(db, player, profile);
}

void players_read(struct db *db, int64_t player, struct profile *profile)
{
    double mean = read_profile(db, player, profile);
    int64_t now = time(NULL);

    if (profile->record.rated_rounds &&
        !db_run(db, BANNED_PLAYERS " AND players.id = ?2", "ll", now, player))
        profile->record.rank =
            rank_of(db, mean) - (int)db_run(db,
                                            "SELECT count(*) FROM (" BANNED_PLAYERS
                                            " AND rated_rounds > 0 AND mean > ?2) AS above",
                                            "ld", now, mean);
}

/* Fills the rest of the leaderboard from a query. Players of equal strength share a rank. */
static void add_leaders(struct db *db, struct leaderboard *leaderboard, const char *sql)
{
    struct db_rows *rows =
        db_query(db, sql, "li", (int64_t)time(NULL), LEADERBOARD_MAX - leaderboard->count);
    double previous_mean = INFINITY;
    int rank = 0;

    while (db_row(db, rows)) {
        struct record *record = &leaderboard->list[leaderboard->count++];

        read_record(rows, record);
        if (db_double(rows, 1) < previous_mean)
            rank = leaderboard->count;
        previous_mean = db_double(rows, 1);
        record->rank = record->rated_rounds ? rank : 0;
    }
}

/*
 * Each query has the condition and the order of an index, and so reads only the rows it gives.
 * The first index holds all of these columns too.
 */
void players_leaders(struct db *db, struct leaderboard *leaderboard)
{
    leaderboard->count = 0;
    add_leaders(db, leaderboard,
                "SELECT " RECORD_COLUMNS " FROM players WHERE rated_rounds > 0"
                " AND id NOT IN (" BANNED_PLAYERS ")"
                " ORDER BY mean DESC, wins DESC, kills DESC, id LIMIT ?2");
    add_leaders(db, leaderboard,
                "SELECT " RECORD_COLUMNS " FROM players WHERE rated_rounds = 0 AND rounds > 0"
                " AND id NOT IN (" BANNED_PLAYERS ")"
                " ORDER BY wins DESC, kills DESC, id LIMIT ?2");
}

void players_save_text(struct db *db, const char *key, const struct user_text *user_text)
{
    int64_t player = players_by_key(db, key);

    db_run(db, "DELETE FROM texts WHERE player = ? AND name = ?", "lt", player, user_text->name);
    if (player && user_text->length > 0 &&
        db_run(db, "SELECT count(*) FROM texts WHERE player = ?", "l", player) < USER_TEXT_COUNT)
        db_run(db, "INSERT INTO texts (player, name, body) VALUES (?, ?, ?)", "ltb", player,
               user_text->name, user_text->text, (size_t)user_text->length);
}

void players_texts(struct db *db, int64_t player, struct buffer *frames)
{
    struct db_rows *rows = db_query(db, "SELECT name, body FROM texts WHERE player = ? LIMIT ?",
                                    "li", player, USER_TEXT_COUNT);
    struct message message = {.type = MESSAGE_USER_TEXT};
    uint8_t frame[FRAME_MAX];

    while (db_row(db, rows)) {
        size_t size;
        const void *body = db_blob(rows, 1, &size);

        db_text(rows, 0, message.user_text.name, sizeof message.user_text.name);
        if (!body || size > USER_TEXT_MAX)
            continue;
        message.user_text.length = (int)size;
        memcpy(message.user_text.text, body, size);
        buffer_add(frames, frame, frame_put_message(frame, &message));
    }
}

int64_t players_sign_up(struct db *db, const char *key, const char *name, uint64_t seed)
{
    char tried[PLAYER_NAME_SIZE];
    bool got = name_tidy(tried, name, &(struct error){{0}}) && players_claim(db, key, tried);

    for (int i = 0; i < NAME_TRIES && !got; i++) {
        name_generate(tried, rng_mix(seed, (uint64_t)i));
        got = players_claim(db, key, tried);
    }
    return players_by_key(db, key);
}

void players_reset(struct db *db, int64_t player)
{
    db_run(db,
           "UPDATE players SET mean = ?, doubt = ?, rounds = 0, rated_rounds = 0, wins = 0,"
           " kills = 0, chains = 0, deaths = 0 WHERE id = ?",
           "ddl", strength_of_newcomer.mean, strength_of_newcomer.sigma, player);
}

bool players_seen_today(struct db *db, int64_t player)
{
    return db_run(db, "SELECT 1 FROM players WHERE id = ?1 AND (since > ?2 OR seen_at > ?2)", "ll",
                  player, (int64_t)time(NULL) - DAY_SECONDS);
}

void players_note_visit(struct db *db, int64_t player)
{
    db_run(db, "UPDATE players SET seen_at = ? WHERE id = ?", "ll", (int64_t)time(NULL), player);
}

void players_note_all_visits(struct db *db)
{
    db_run(db, "UPDATE players SET seen_at = ? WHERE rounds = 0", "l", (int64_t)time(NULL));
}

int players_expire(struct db *db, int64_t unseen_since)
{
    struct db_rows *rows = db_query(
        db,
        "DELETE FROM players WHERE id IN (SELECT id FROM players AS unused"
        " WHERE rounds = 0 AND since < ?1 AND seen_at < ?1"
        " AND NOT EXISTS (SELECT 1 FROM results WHERE player = unused.id)"
        " AND NOT EXISTS (SELECT 1 FROM daily_runs WHERE player = unused.id)"
        " AND NOT EXISTS (SELECT 1 FROM uploads WHERE player = unused.id)"
        " AND NOT EXISTS (SELECT 1 FROM kept_rooms WHERE owner = unused.id)"
        " AND NOT EXISTS (SELECT 1 FROM leagues WHERE owner = unused.id) LIMIT ?2) RETURNING id",
        "li", unseen_since - DAY_SECONDS, PLAYERS_EXPIRED_AT_ONCE);
    int count = 0;

    while (db_row(db, rows))
        count++;
    return count;
}
