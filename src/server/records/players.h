/* Each key's record in the database. All of these belong between db_begin() and db_end(). */
#ifndef BOOM_SERVER_RECORDS_PLAYERS_H
#define BOOM_SERVER_RECORDS_PLAYERS_H

#include "base/buffer.h"
#include "proto/records.h"
#include "server/records/db.h"

/* A record's id, or 0 if there is none. Case does not count in a name. */
int64_t players_by_key(struct db *db, const char *key);
int64_t players_by_name(struct db *db, const char *name);

/* Gives a key a name, and a record if it had none. Returns false if another key has that name. */
bool players_claim(struct db *db, const char *key, const char *name);

/* Removes a record with its texts, its results and the replays that nobody else was in. */
void players_forget(struct db *db, const char *key);

void players_read(struct db *db, int64_t player, struct profile *profile);

/* The same without the rank, which costs more than all the rest. */
void players_read_unranked(struct db *db, int64_t player, struct profile *profile);

/* The rated, best first, and then those who have only played unrated rounds. */
void players_leaders(struct db *db, struct leaderboard *leaderboard);

/* Replaces a text. One for a key with no record, or one too many, is dropped. */
void players_save_text(struct db *db, const char *key, const struct user_text *user_text);

/* Adds a MESSAGE_USER_TEXT frame to `frames` for each of the player's texts. */
void players_texts(struct db *db, int64_t player, struct buffer *frames);

#endif
