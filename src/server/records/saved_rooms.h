/*
 * The values of open rooms, by code, and which node has each. A server that is not in a cluster is
 * node 0. These belong between db_begin() and db_end().
 */
#ifndef BOOM_SERVER_RECORDS_SAVED_ROOMS_H
#define BOOM_SERVER_RECORDS_SAVED_ROOMS_H

#include "server/records/db.h"

/* It lasts only for the call that it is given to. */
struct saved_room {
    const char *code; /* empty for a lobby */
    const void *value;
    size_t size;
    bool released; /* its last node gave it up in good order */
};

typedef void saved_room_taker(void *context, const struct saved_room *room);

/*
 * Replaces a room's value. A `size` of 0 removes it. It does nothing if another node has the room,
 * or if this one has been removed.
 */
void saved_rooms_put(struct db *db, int64_t node, const char *code, const void *value, size_t size);

/* Calls `take` with each of a node's rooms. Node 0 has all those that no other has. */
void saved_rooms_each(struct db *db, int64_t node, saved_room_taker *take, void *context);

/* Leaves a node's rooms to the next that adopts any. */
void saved_rooms_release(struct db *db, int64_t node);

/*
 * Gives a node the rooms that have none, in its heartbeat of this number. Then it calls `take` with
 * those and with any earlier ones that are not settled, as when the answer to a commit was lost.
 */
void saved_rooms_adopt(struct db *db, int64_t node, int64_t heartbeat, saved_room_taker *take,
                       void *context);

/* Notes that a node has opened the rooms that it adopted, up to this heartbeat. */
void saved_rooms_settle(struct db *db, int64_t node, int64_t heartbeat);

/* Whether any has no node, or is not settled. */
bool saved_rooms_are_moving(struct db *db);

#endif
