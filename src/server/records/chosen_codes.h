/*
 * Kept rooms and leagues in the database. Their names are both codes for `join`, so no two are the
 * same. These belong between db_begin() and db_end(); a string result is NULL, or why it is
 * refused.
 */
#ifndef BOOM_SERVER_RECORDS_CHOSEN_CODES_H
#define BOOM_SERVER_RECORDS_CHOSEN_CODES_H

#include "hub/kept_rooms.h"
#include "server/records/db.h"

enum { KEPT_ROOM_VERSION = 1, KEPT_ROOMS_PER_PLAYER = 3, LEAGUES_PER_PLAYER = 3 };

struct kept_room_list {
    int count;
    struct kept_room rooms[KEPT_ROOMS_PER_PLAYER];
};

/* Stores a room for a player. One that they keep already is replaced only if `replace` is set. */
const char *kept_rooms_store(struct db *db, int64_t player, const struct kept_room *kept,
                             bool replace);
bool kept_rooms_load(struct db *db, const char *name, struct kept_room *kept);
void kept_rooms_list(struct db *db, int64_t player, struct kept_room_list *list);

/* Founds a league for a player, unless it is theirs already. One with no owner becomes theirs. */
const char *leagues_claim(struct db *db, int64_t player, const char *name);
bool leagues_exists(struct db *db, const char *name);

/* Each deletes what the player owns under that name or, for an admin, what anyone does. */
const char *kept_rooms_delete(struct db *db, int64_t player, bool admin, const char *name);
const char *leagues_delete(struct db *db, int64_t player, bool admin, const char *name);

#endif
