/* A player's record at their own keyboard: rounds, the ladder and the daily challenge. */
#ifndef BOOM_STORAGE_LOCAL_RECORD_H
#define BOOM_STORAGE_LOCAL_RECORD_H

#include "match/challenge_modes.h"
#include "storage/user_storage.h"

struct local_record {
    int rounds, wins, kills;
    int rungs; /* of the ladder that have been won */

    int day;                   /* of the latest daily that counted, or 0 */
    struct daily_result daily; /* of that day */
    int streak;                /* days in a row up to that one */
    int best_streak, best_score;
};

/* After a failure the record is empty, and the error is a message for the player. */
bool local_record_load(struct local_record *record, struct user_storage *storage,
                       struct error *error);

/* The streak as it stands on `today`: a day without a try ends it. */
int local_record_streak(const struct local_record *record, int today);

bool local_record_add_round(struct user_storage *storage, bool won, int kills, struct error *error);
bool local_record_win_rung(struct user_storage *storage, int rung, struct error *error);

/* A try is stored as it begins, so that giving up does not bring another. */
bool local_record_begin_daily(struct user_storage *storage, int day, struct error *error);
bool local_record_end_daily(struct user_storage *storage, int day, struct daily_result result,
                            struct error *error);

#endif
