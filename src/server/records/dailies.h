/*
 * Each day's secret seed and first tries, in the database. These belong between db_begin() and
 * db_end().
 */
#ifndef BOOM_SERVER_RECORDS_DAILIES_H
#define BOOM_SERVER_RECORDS_DAILIES_H

#include "proto/daily_board.h"
#include "server/records/db.h"

/* Returns false if the day has no seed yet. */
bool dailies_seed(struct db *db, int day, uint64_t *seed);

/* Gives the day a seed, unless it has one, and drops the replays of the days before yesterday. */
void dailies_open(struct db *db, int day, uint64_t seed);

/* Fills all but `config`. `player` is who asks, or 0. Banned players are left out. */
void dailies_board(struct db *db, int day, int64_t player, struct daily_board *board);

/* Begins the player's first try of the day. Returns false if they have had it. */
bool dailies_begin_try(struct db *db, int day, int64_t player);

/* Gives up a try that is still open. Returns false if the player has not begun one. */
bool dailies_close_try(struct db *db, int day, int64_t player);

/*
 * Scores a try that is still open. Only the leaderboard's runs keep their replays, and those that a
 * ban hides.
 */
void dailies_end_try(struct db *db, int day, int64_t player, struct daily_result result,
                     const struct buffer *replay);

/* Adds the replay of one of a day's runs to `out`, if it has one. */
void dailies_replay(struct db *db, int day, uint32_t id, struct buffer *out);

#endif
