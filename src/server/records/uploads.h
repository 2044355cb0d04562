/* Players' maps and rule sets in the database. These belong between db_begin() and db_end(). */
#ifndef BOOM_SERVER_RECORDS_UPLOADS_H
#define BOOM_SERVER_RECORDS_UPLOADS_H

#include "base/buffer.h"
#include "proto/community.h"
#include "server/records/db.h"

enum { UPLOADS_MAX = 500 }; /* in the database, whatever the settings say */

struct upload {
    struct upload_name id;
    int64_t owner;
    char owner_name[PLAYER_NAME_SIZE];
    uint64_t uploaded_at;
    struct buffer text;
};

/* Zeroed, it is empty. */
struct uploads {
    struct upload *list;
    int count;
};

/* What the database, the commands and the folders call each kind. */
extern const char *const upload_kind_names[CONTENT_KIND_COUNT];

/* Reads them all, maps first. Returns false if memory ran out. */
bool uploads_load(struct db *db, struct uploads *uploads);
void uploads_free(struct uploads *uploads);

/* The one with this kind and name, or NULL. It needs no database. */
const struct upload *uploads_find(const struct uploads *uploads, const struct upload_name *id);

/* The record that owns one, or 0 if there is no such upload. */
int64_t uploads_owner(struct db *db, const struct upload_name *id);

/* How many `player` has, or everyone for 0. */
int uploads_count(struct db *db, int64_t player);

void uploads_store(struct db *db, const struct upload_name *id, int64_t player, const char *text,
                   size_t length);
void uploads_delete(struct db *db, const struct upload_name *id);

#endif
