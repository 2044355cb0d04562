/* Each key's record in the database. All of these belong between db_begin() and db_end(). */
#ifndef BOOM_SERVER_RECORDS_PLAYERS_H
#define BOOM_SERVER_RECORDS_PLAYERS_H

#include "base/buffer.h"
#include "proto/records.h"
#include "server/records/db.h"

/* A record's id, or 0 if there is none. Case does not count in a name. */
int64_t players_by_key(struct db *db, const char *key);
int64_t players_by_name(struct db *db, const char *name);

/* The key that stands for a record: see keys.h. It is empty if there is no such record. */
void players_key(struct db *db, int64_t player, char key[FINGERPRINT_SIZE]);

/* Finds a key's record and, if there is one, replaces `key` with the key that stands for it. */
int64_t players_resolve_key(struct db *db, char key[FINGERPRINT_SIZE]);

/* Gives a key a name, and a record if it had none. Returns false if another key has that name. */
bool players_claim(struct db *db, const char *key, const char *name);

/* Removes a record with its texts, its results and the replays that nobody else was in. */
void players_forget(struct db *db, const char *key);

void players_read(struct db *db, int64_t player, struct profile *profile);

/* The same without the rank, which costs more than all the rest. */
void players_read_unranked(struct db *db, int64_t player, struct profile *profile);

/*
 * The rated, best first, and then those who have only played unrated rounds; but none who is
 * banned.
 */
void players_leaders(struct db *db, struct leaderboard *leaderboard);

/* Replaces a text. One for a key with no record, or one too many, is dropped. */
void players_save_text(struct db *db, const char *key, const struct user_text *user_text);

/* Adds a MESSAGE_USER_TEXT frame to `frames` for each of the player's texts. */
void players_texts(struct db *db, int64_t player, struct buffer *frames);

/* Makes a record for a key that has none: under `name` if that is free, or else one from `seed`. */
int64_t players_sign_up(struct db *db, const char *key, const char *name, uint64_t seed);

/* Sets the rating and the statistics back to a newcomer's. */
void players_reset(struct db *db, int64_t player);

/* A record's latest visit is kept to within a day. */
bool players_seen_today(struct db *db, int64_t player);
void players_note_visit(struct db *db, int64_t player);

enum { PLAYERS_EXPIRED_AT_ONCE = 100 };

/*
 * Deletes some records that have no round, own nothing and were not seen since. Returns how many.
 */
int players_expire(struct db *db, int64_t unseen_since);

/* For a step of the schema: counts every record as seen now. */
void players_note_all_visits(struct db *db);

#endif
