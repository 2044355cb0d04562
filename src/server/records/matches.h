/* The list of public rounds in the database. These belong between db_begin() and db_end(). */
#ifndef BOOM_SERVER_RECORDS_MATCHES_H
#define BOOM_SERVER_RECORDS_MATCHES_H

#include "proto/community.h"
#include "server/records/rounds.h"

/* Lists a round that has been stored, with who had each seat. */
void matches_add(struct db *db, int64_t round, const struct round_entry *entry);

/* The latest that `player` played in, or anyone's for 0. */
void matches_list(struct db *db, int64_t player, struct match_list *list);

/* Adds a listed round's replay to `out`, if it still has one. */
void matches_replay(struct db *db, uint32_t id, struct buffer *out);

#endif
