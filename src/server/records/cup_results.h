/*
 * Finished cups, league tables and players' titles in the database. These belong between db_begin()
 * and db_end().
 */
#ifndef BOOM_SERVER_RECORDS_CUP_RESULTS_H
#define BOOM_SERVER_RECORDS_CUP_RESULTS_H

#include "proto/cup_records.h"
#include "server/records/db.h"

enum { RECENT_CUPS = 30 };

/* Stores a finished cup, without its keys. Storing it again changes nothing. */
void cup_results_store(struct db *db, const struct cup *cup, int64_t finished_at);
bool cup_results_load(struct db *db, const char *code, struct cup *cup);

/*
 * Adds the latest cups, of one league unless that is empty, and the leagues that played last. An
 * unlisted cup is only for the players who took part.
 */
void cup_results_list(struct db *db, int64_t player, const char *league, struct cup_list *list);

/* Returns false if there is no such league. */
bool cup_results_league(struct db *db, const char *name, struct league_table *table);

/* `id` is the same for each try at storing one title. */
void titles_store_tournament(struct db *db, const char *key, int64_t id,
                             const struct won_title *title);
void titles_read(struct db *db, int64_t player, struct titles *titles);

#endif
