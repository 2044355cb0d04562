#include "server/records/bots.h"
#include "server/records/bans.h"

#include <limits.h>
#include <stdio.h>
#include <time.h>

#include "base/text.h"
#include "hub/player_name.h"
#include "server/records/rating.h"

enum { NAME_TRIES = 99 };

bool bots_has_key(struct db *db, const char *key)
{
    return db_run(db, "SELECT id FROM bots WHERE key = ?", "t", key) != 0;
}

static void read_record(struct db_rows *rows, struct bot_record *record)
{
    *record = (struct bot_record){.rounds = db_int(rows, 2, 0, INT_MAX),
                                  .wins = db_int(rows, 3, 0, INT_MAX)};
    db_text(rows, 0, record->name, sizeof record->name);
    record->rating = record->rounds ? rating_of((struct strength){.mean = db_double(rows, 1)}) : 0;
}

static bool is_taken(struct db *db, const char *key, const char *name,
                     char folded[NAME_FOLDED_SIZE])
{
    name_fold(folded, name);
    for (int level = 0; level < BOT_LEVEL_COUNT; level++)
        if (name_same(name, bot_kinds[level].name))
            return true;
    return db_run(db, "SELECT id FROM bots WHERE folded_name = ? AND key <> ?", "tt", folded,
                  key) != 0;
}

bool bots_sign_in(struct db *db, const char *key, struct bot_record *record)
{
    char name[PLAYER_NAME_SIZE], stem[PLAYER_NAME_SIZE - 16], folded[NAME_FOLDED_SIZE];

    text_copy(name, sizeof name, record->name);
    text_clean(stem, sizeof stem, name, PLAYER_NAME_COLUMNS - 3);
    for (int number = 2; is_taken(db, key, name, folded); number++) {
        if (number > NAME_TRIES)
            return false;
        snprintf(name, sizeof name, "%s#%d", stem, number);
    }

    struct db_rows *rows = db_query(db,
                                    "INSERT INTO bots (key, name, folded_name, since, mean, sigma) "
                                    "VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
                                    " ON CONFLICT (key) DO UPDATE SET name = ?2, folded_name = ?3 "
                                    "RETURNING name, mean, rounds, wins",
                                    "tttldd", key, name, folded, (int64_t)time(NULL),
                                    strength_of_newcomer.mean, strength_of_newcomer.sigma);

    while (db_row(db, rows))
        read_record(rows, record);
    return true;
}

static struct strength strength_of(struct db *db, const struct bot_ladder_seat *seat)
{
    struct strength strength = strength_of_newcomer;

    if (!seat->key[0])
        return (struct strength){.mean = bot_ladder_level_rating(seat->level)};

    struct db_rows *rows =
        db_query(db, "SELECT mean, sigma FROM bots WHERE key = ?", "t", seat->key);

    while (db_row(db, rows))
        strength = (struct strength){db_double(rows, 0), db_double(rows, 1)};
    return strength;
}

void bots_store_match(struct db *db, const struct bot_ladder_seat seats[BOT_LADDER_SEATS],
                      struct receipt receipts[BOT_LADDER_SEATS])
{
    struct contender contenders[BOT_LADDER_SEATS];
    int before[BOT_LADDER_SEATS];

    for (int i = 0; i < BOT_LADDER_SEATS; i++) {
        contenders[i] =
            (struct contender){strength_of(db, &seats[i]), .side = i, .place = !seats[i].won};
        before[i] = rating_of(contenders[i].skill);
    }
    rating_update(contenders, BOT_LADDER_SEATS);
    for (int i = 0; i < BOT_LADDER_SEATS; i++) {
        struct strength skill = contenders[i].skill;

        receipts[i] = (struct receipt){.stored = true,
                                       .rated = true,
                                       .rating = rating_of(skill),
                                       .change = rating_of(skill) - before[i]};
        db_run(db,
               "UPDATE bots SET mean = ?, sigma = ?, rounds = rounds + 1, wins = wins + ? WHERE "
               "key = ?",
               "ddit", skill.mean, skill.sigma, seats[i].won, seats[i].key);
    }
}

/* Adds the levels from `*level` down that stand above a rating. */
static void add_levels_above(struct bot_ladder *ladder, int *level, int rating)
{
    for (; *level >= BOT_EASY && bot_ladder_level_rating(*level) > rating; --*level) {
        struct bot_record *record = &ladder->list[ladder->count++];

        *record = (struct bot_record){.rating = bot_ladder_level_rating(*level), .built_in = true};
        text_copy(record->name, sizeof record->name, bot_kinds[*level].name);
    }
}

void bots_read_ladder(struct db *db, struct bot_ladder *ladder)
{
    static const char *const parts[] = {
        "SELECT name, mean, rounds, wins FROM bots WHERE rounds > 0"
        " AND key NOT IN (" BANNED_TARGETS ") ORDER BY mean DESC, id LIMIT ?2",
        "SELECT name, mean, rounds, wins FROM bots WHERE rounds = 0"
        " AND key NOT IN (" BANNED_TARGETS ") ORDER BY id DESC LIMIT ?2",
    };
    int level = BOT_EXPERT, room = LEADERBOARD_MAX;

    ladder->count = 0;
    for (int part = 0; part < COUNT(parts); part++) {
        struct db_rows *rows = db_query(db, parts[part], "li", (int64_t)time(NULL), room);

        for (; db_row(db, rows); room--) {
            struct bot_record record;

            read_record(rows, &record);
            add_levels_above(ladder, &level, record.rating);
            ladder->list[ladder->count++] = record;
        }
    }
    add_levels_above(ladder, &level, 0);
}

void bots_forget(struct db *db, const char *key)
{
    db_run(db, "DELETE FROM bots WHERE key = ?", "t", key);
}

void bots_key_by_name(struct db *db, const char *name, char key[FINGERPRINT_SIZE])
{
    char folded[NAME_FOLDED_SIZE];

    name_fold(folded, name);

    struct db_rows *rows = db_query(db, "SELECT key FROM bots WHERE folded_name = ?", "t", folded);

    key[0] = '\0';
    while (db_row(db, rows))
        db_text(rows, 0, key, FINGERPRINT_SIZE);
}
