/* The values of open rooms, by code. These belong between db_begin() and db_end(). */
#ifndef BOOM_SERVER_RECORDS_SAVED_ROOMS_H
#define BOOM_SERVER_RECORDS_SAVED_ROOMS_H

#include "server/records/db.h"

/* Replaces a room's value. A `size` of 0 removes it. */
void saved_rooms_put(struct db *db, const char *code, const void *value, size_t size);

/* Calls `take` with each, whose bytes last only for the call. */
void saved_rooms_each(struct db *db,
                      void (*take)(void *context, const char *code, const void *value, size_t size),
                      void *context);

#endif
