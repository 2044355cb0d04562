/* Bans and mutes. All are kept in memory, so that a login never waits to read them. */
#ifndef BOOM_SERVER_RECORDS_BANS_H
#define BOOM_SERVER_RECORDS_BANS_H

#include "proto/request.h"
#include "server/records/db.h"

/* A mute is a ban on chat. */
enum ban_kind { BAN_LOGIN, BAN_CHAT, BAN_KIND_COUNT };

enum { REASON_SIZE = 200 };

/* SQL for the keys and networks that are banned at the time ?1. */
#define BANNED_TARGETS                                                                             \
    "SELECT target FROM sanctions WHERE kind = 'ban' AND (expires_at = 0 OR expires_at > ?1)"

/* The same for the ids of players' records. */
#define BANNED_PLAYERS "SELECT id FROM players WHERE key IN (" BANNED_TARGETS ")"

struct ban {
    enum ban_kind kind;
    char target[ADDRESS_SIZE]; /* a key's fingerprint, or a network as address_network() gives it */
    char reason[REASON_SIZE];
    char name[PLAYER_NAME_SIZE]; /* that the player had then; or empty */
    int64_t since, expires_at;   /* in seconds since 1970; 0 for unknown, and for never */
};

/* Zeroed, it is empty. */
struct ban_list {
    struct ban *list;
    int count, capacity;
};

extern const char *const ban_kind_names[BAN_KIND_COUNT];

bool ban_has_expired(const struct ban *ban);

/* The one in force on exactly this target, or NULL. */
const struct ban *bans_find(const struct ban_list *bans, enum ban_kind kind, const char *target);

/* What a banned player is told. */
void bans_explain(const struct ban *ban, char *out, size_t size);

/* Adding replaces one on the same target, and fails only for lack of memory. */
bool bans_add(struct ban_list *bans, const struct ban *ban);
void bans_remove(struct ban_list *bans, const struct ban *ban);
void bans_free(struct ban_list *bans);

/* These two belong between db_begin() and db_end(). */
bool bans_load(struct ban_list *bans, struct db *db);
void bans_store(struct db *db, const struct ban *ban, bool in_force);

#endif
