#include "server/records/bans.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

const char *const ban_kind_names[BAN_KIND_COUNT] = {"ban", "mute"};

bool ban_has_expired(const struct ban *ban)
{
    return ban->expires_at && ban->expires_at <= time(NULL);
}

static struct ban *find(const struct ban_list *bans, enum ban_kind kind, const char *target)
{
    for (int i = 0; i < bans->count && target[0]; i++)
        if (bans->list[i].kind == kind && strcmp(bans->list[i].target, target) == 0)
            return &bans->list[i];
    return NULL;
}

const struct ban *bans_find(const struct ban_list *bans, enum ban_kind kind, const char *target)
{
    const struct ban *ban = find(bans, kind, target);

    return ban && !ban_has_expired(ban) ? ban : NULL;
}

void bans_explain(const struct ban *ban, char *out, size_t size)
{
    time_t end = (time_t)ban->expires_at;
    char until[64] = "";
    struct tm parts;

    if (end && gmtime_r(&end, &parts))
        strftime(until, sizeof until, " until %Y-%m-%d %H:%M UTC", &parts);
    snprintf(out, size, "You are banned from this server%s%s%s", until, ban->reason[0] ? ": " : ".",
             ban->reason);
}

static bool append(struct ban_list *bans, const struct ban *ban)
{
    if (bans->count == bans->capacity) {
        int capacity = 2 * bans->capacity + 8;
        struct ban *list = realloc(bans->list, (size_t)capacity * sizeof *list);

        if (!list)
            return false;
        bans->list = list;
        bans->capacity = capacity;
    }
    bans->list[bans->count++] = *ban;
    return true;
}

bool bans_add(struct ban_list *bans, const struct ban *ban)
{
    bans_remove(bans, ban);
    return append(bans, ban);
}

void bans_remove(struct ban_list *bans, const struct ban *ban)
{
    const struct ban *found = find(bans, ban->kind, ban->target);

    if (found)
        bans->list[found - bans->list] = bans->list[--bans->count];
}

void bans_free(struct ban_list *bans)
{
    free(bans->list);
    *bans = (struct ban_list){0};
}

bool bans_load(struct ban_list *bans, struct db *db)
{
    bool complete = true;

    for (int kind = 0; kind < BAN_KIND_COUNT; kind++) {
        struct ban ban = {.kind = kind};
        struct db_rows *rows = db_query(
            db, "SELECT target, reason, name, since, expires_at FROM sanctions WHERE kind = ?", "t",
            ban_kind_names[kind]);

        while (db_row(db, rows)) {
            db_text(rows, 0, ban.target, sizeof ban.target);
            db_text(rows, 1, ban.reason, sizeof ban.reason);
            db_text(rows, 2, ban.name, sizeof ban.name);
            ban.since = db_int64(rows, 3);
            ban.expires_at = db_int64(rows, 4);
            complete &= append(bans, &ban);
        }
    }
    return complete;
}

void bans_store(struct db *db, const struct ban *ban, bool in_force)
{
    const char *kind = ban_kind_names[ban->kind];

    db_run(db, "DELETE FROM sanctions WHERE kind = ? AND target = ?", "tt", kind, ban->target);
    db_run(db, "DELETE FROM sanctions WHERE expires_at > 0 AND expires_at <= ?", "l",
           (int64_t)time(NULL));
    if (in_force)
        db_run(db,
               "INSERT INTO sanctions (kind, target, reason, name, since, expires_at)"
               " VALUES (?, ?, ?, ?, ?, ?)",
               "ttttll", kind, ban->target, ban->reason, ban->name, ban->since, ban->expires_at);
}
