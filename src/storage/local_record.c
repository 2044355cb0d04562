#include "storage/local_record.h"

#include <limits.h>

#include "base/day.h"
#include "storage/stored_fields.h"

#define NUMBER(name, member, most)                                                                 \
    {                                                                                              \
        name, FIELD_INT, offsetof(struct local_record, member), 0, most, NULL, NULL                \
    }

static const struct field fields[] = {
    NUMBER("rounds", rounds, INT_MAX),
    NUMBER("wins", wins, INT_MAX),
    NUMBER("kills", kills, INT_MAX),
    NUMBER("rungs", rungs, LADDER_RUNGS),
    NUMBER("daily-day", day, LAST_DAY),
    NUMBER("daily-score", daily.score, DAILY_MAX_SCORE),
    NUMBER("daily-ticks", daily.ticks, LAST_TICK),
    NUMBER("daily-kills", daily.kills, UINT16_MAX),
    NUMBER("daily-place", daily.place, MAX_PLAYERS),
    {"daily-won", FIELD_BOOL, offsetof(struct local_record, daily.won), 0, 0, NULL, NULL},
    NUMBER("streak", streak, LAST_DAY),
    NUMBER("best-streak", best_streak, LAST_DAY),
    NUMBER("best-score", best_score, DAILY_MAX_SCORE),
};

static const struct stored_fields format = {"record", 1, fields, COUNT(fields)};

bool local_record_load(struct local_record *record, struct user_storage *storage,
                       struct error *error)
{
    *record = (struct local_record){0};
    if (stored_fields_load(&format, record, storage, error))
        return true;
    *record = (struct local_record){0};
    return false;
}

int local_record_streak(const struct local_record *record, int today)
{
    return record->day >= today - 1 ? record->streak : 0;
}

static bool begin_change(struct buffer *change, struct local_record *record,
                         struct user_storage *storage, struct error *error)
{
    if (!local_record_load(record, storage, error))
        return false;
    versioned_ini_begin(change, "Your record. Days are counted from 1970.", format.version);
    return true;
}

bool local_record_add_round(struct user_storage *storage, bool won, int kills, struct error *error)
{
    struct local_record record;
    struct buffer change = {0};

    if (!begin_change(&change, &record, storage, error))
        return false;
    ini_change_add(&change, "", "rounds", 1);
    ini_change_add(&change, "", "wins", won);
    ini_change_add(&change, "", "kills", kills);
    return storage_change(storage, format.name, &change, error);
}

bool local_record_win_rung(struct user_storage *storage, int rung, struct error *error)
{
    struct local_record record;
    struct buffer change = {0};

    if (!begin_change(&change, &record, storage, error))
        return false;
    ini_change_max(&change, "", "rungs", rung + 1);
    return storage_change(storage, format.name, &change, error);
}

bool local_record_begin_daily(struct user_storage *storage, int day, struct error *error)
{
    struct local_record before, after;
    struct buffer change = {0};

    if (!begin_change(&change, &before, storage, error))
        return false;
    after = before;
    if (day > before.day) {
        after.day = day;
        after.daily = (struct daily_result){0};
        after.streak = local_record_streak(&before, day) + 1;
    }
    stored_fields_diff(&format, &before, &after, "", &change);
    ini_change_max(&change, "", "best-streak", after.streak);
    return storage_change(storage, format.name, &change, error);
}

bool local_record_end_daily(struct user_storage *storage, int day, struct daily_result result,
                            struct error *error)
{
    struct local_record before, after;
    struct buffer change = {0};

    if (!begin_change(&change, &before, storage, error))
        return false;
    after = before;
    if (day == before.day)
        after.daily = result;
    stored_fields_diff(&format, &before, &after, "", &change);
    ini_change_max(&change, "", "best-score", result.score);
    return storage_change(storage, format.name, &change, error);
}
