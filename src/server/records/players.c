#include "server/records/players.h"

#include <limits.h>
#include <string.h>
#include <time.h>

#include "hub/player_name.h"
#include "proto/framing.h"
#include "server/records/rating.h"

#define RECORD_COLUMNS "name, mean, rounds, rated_rounds, wins, kills, chains, deaths"

enum { RECORD_COLUMN_COUNT = 8 };

int64_t players_by_key(struct db *db, const char *key)
{
    return db_run(db, "SELECT id FROM players WHERE key = ?", "t", key);
}

int64_t players_by_name(struct db *db, const char *name)
{
    char folded[NAME_FOLDED_SIZE];

    name_fold(folded, name);
    return db_run(db, "SELECT id FROM players WHERE folded_name = ?", "t", folded);
}

bool players_claim(struct db *db, const char *key, const char *name)
{
    int64_t owner = players_by_name(db, name);
    char folded[NAME_FOLDED_SIZE];

    if (owner && owner != players_by_key(db, key))
        return false;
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
    db_run(db, "DELETE FROM players WHERE key = ?", "t", key);
    db_run(db, "DELETE FROM rounds WHERE id NOT IN (SELECT round FROM results)", "");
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

void players_read(struct db *db, int64_t player, struct profile *profile)
{
    struct db_rows *rows = db_query(
        db,
        "SELECT " RECORD_COLUMNS ", since, (SELECT count(*) + 1 FROM players AS other WHERE"
        " other.rated_rounds > 0 AND other.mean > players.mean) FROM players WHERE id = ?",
        "l", player);

    while (db_row(db, rows)) {
        read_record(rows, &profile->record);
        profile->since = (uint64_t)db_int64(rows, RECORD_COLUMN_COUNT);
        if (profile->record.rated_rounds)
            profile->record.rank = db_int(rows, RECORD_COLUMN_COUNT + 1, 1, INT_MAX);
    }
}

void players_leaders(struct db *db, struct leaderboard *leaderboard)
{
    struct db_rows *rows =
        db_query(db,
                 "SELECT " RECORD_COLUMNS ", rank() OVER (ORDER BY rated_rounds = 0, mean DESC)"
                 " FROM players WHERE rounds > 0"
                 " ORDER BY rated_rounds = 0, mean DESC, wins DESC, kills DESC, id LIMIT ?",
                 "i", LEADERBOARD_MAX);

    leaderboard->count = 0;
    while (db_row(db, rows)) {
        struct record *record = &leaderboard->list[leaderboard->count++];

        read_record(rows, record);
        record->rank = record->rated_rounds ? db_int(rows, RECORD_COLUMN_COUNT, 1, INT_MAX) : 0;
    }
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
