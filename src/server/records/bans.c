#include "server/records/bans.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const sanction_names[SANCTION_KIND_COUNT] = {"ban", "mute"};

const struct sanction *sanctions_find(const struct sanctions *sanctions, enum sanction_kind kind,
                                      const char *target)
{
    for (int i = 0; i < sanctions->count && target[0]; i++)
        if (sanctions->list[i].kind == kind && strcmp(sanctions->list[i].target, target) == 0)
            return &sanctions->list[i];
    return NULL;
}

void sanctions_explain(const struct sanction *ban, char *out, size_t size)
{
    snprintf(out, size, "You are banned from this server%s%s", ban->reason[0] ? ": " : ".",
             ban->reason);
}

static bool append(struct sanctions *sanctions, const struct sanction *sanction)
{
    if (sanctions->count == sanctions->room) {
        int room = 2 * sanctions->room + 8;
        struct sanction *list = realloc(sanctions->list, (size_t)room * sizeof *list);

        if (!list)
            return false;
        sanctions->list = list;
        sanctions->room = room;
    }
    sanctions->list[sanctions->count++] = *sanction;
    return true;
}

bool sanctions_add(struct sanctions *sanctions, const struct sanction *sanction)
{
    sanctions_remove(sanctions, sanction);
    return append(sanctions, sanction);
}

void sanctions_remove(struct sanctions *sanctions, const struct sanction *sanction)
{
    const struct sanction *found = sanctions_find(sanctions, sanction->kind, sanction->target);

    if (found)
        sanctions->list[found - sanctions->list] = sanctions->list[--sanctions->count];
}

void sanctions_free(struct sanctions *sanctions)
{
    free(sanctions->list);
    *sanctions = (struct sanctions){0};
}

bool sanctions_load(struct sanctions *sanctions, struct db *db)
{
    bool complete = true;

    for (int kind = 0; kind < SANCTION_KIND_COUNT; kind++) {
        struct sanction sanction = {.kind = kind};
        sqlite3_stmt *query = db_query(db, "SELECT target, reason FROM sanctions WHERE kind = ?",
                                       "t", sanction_names[kind]);

        while (db_row(db, query)) {
            db_text(query, 0, sanction.target, sizeof sanction.target);
            db_text(query, 1, sanction.reason, sizeof sanction.reason);
            complete &= append(sanctions, &sanction);
        }
    }
    return complete;
}

void sanctions_store(struct db *db, const struct sanction *sanction, bool in_force)
{
    const char *kind = sanction_names[sanction->kind];

    db_run(db, "DELETE FROM sanctions WHERE kind = ? AND target = ?", "tt", kind, sanction->target);
    if (in_force)
        db_run(db, "INSERT INTO sanctions (kind, target, reason) VALUES (?, ?, ?)", "ttt", kind,
               sanction->target, sanction->reason);
}
