/* Bans and mutes. They are all kept in memory, so that the door never waits for the disk. */
#ifndef BOOM_SERVER_RECORDS_BANS_H
#define BOOM_SERVER_RECORDS_BANS_H

#include "proto/request.h"
#include "server/records/db.h"

enum sanction_kind { SANCTION_BAN, SANCTION_MUTE, SANCTION_KIND_COUNT };

enum { REASON_SIZE = 200 };

struct sanction {
    enum sanction_kind kind;
    char target[ADDRESS_SIZE]; /* a key's fingerprint, or a network as address_network() gives it */
    char reason[REASON_SIZE];
};

/* Zeroed, it is empty. */
struct sanctions {
    struct sanction *list;
    int count, room;
};

extern const char *const sanction_names[SANCTION_KIND_COUNT];

/* The one on exactly this target, or NULL. */
const struct sanction *sanctions_find(const struct sanctions *sanctions, enum sanction_kind kind,
                                      const char *target);

/* What a banned player is told. */
void sanctions_explain(const struct sanction *ban, char *out, size_t size);

/* Adding replaces one on the same target, and fails only for lack of memory. */
bool sanctions_add(struct sanctions *sanctions, const struct sanction *sanction);
void sanctions_remove(struct sanctions *sanctions, const struct sanction *sanction);
void sanctions_free(struct sanctions *sanctions);

/* These two belong between db_begin() and db_end(). */
bool sanctions_load(struct sanctions *sanctions, struct db *db);
void sanctions_store(struct db *db, const struct sanction *sanction, bool in_force);

#endif
