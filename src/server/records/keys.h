/*
 * The keys of a record, and the one-time codes that add one. The key in the table `players` stands
 * for the player everywhere in the hub; `linked_keys` has the others. These belong between
 * db_begin() and db_end().
 */
#ifndef BOOM_SERVER_RECORDS_KEYS_H
#define BOOM_SERVER_RECORDS_KEYS_H

#include "proto/community.h"
#include "server/records/db.h"

/* The key that stands for the player comes first. */
void keys_list(struct db *db, int64_t player, struct key_list *list);

/* Adds a key that has no record. It comes under the record's bans and mutes. */
void keys_attach(struct db *db, int64_t player, const char *key);

/* Takes a key from its record, which is deleted if it has no other. It voids the record's code. */
void keys_detach(struct db *db, const char *key);

/* Replaces the player's code. */
void keys_store_code(struct db *db, int64_t player, const char *code, int64_t expires_at);

/* The player whose code this is, if it is still good; or 0. */
int64_t keys_find_code(struct db *db, const char *code);

#endif
