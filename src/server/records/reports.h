/* Players' reports of one another in the database. These belong between db_begin() and db_end(). */
#ifndef BOOM_SERVER_RECORDS_REPORTS_H
#define BOOM_SERVER_RECORDS_REPORTS_H

#include "proto/request.h"
#include "server/records/db.h"

enum {
    REPORTS_MAX = 200, /* that wait for an admin */
    REPORTS_PER_PLAYER = 5,
    RECENT_CHAT_SIZE = 2048,
};

/* Each side has a name, and a key or else a network, which an admin can ban. */
struct player_report {
    int64_t id;
    uint64_t reported_at;
    char reporter[PLAYER_NAME_SIZE], reporter_key[ADDRESS_SIZE];
    char name[PLAYER_NAME_SIZE], key[ADDRESS_SIZE];
    char reason[CHAT_SIZE];
    char chat[RECENT_CHAT_SIZE]; /* lines, each with its newline */
};

struct report_list {
    int count;
    struct player_report reports[REPORTS_MAX];
};

/* Stores it, and sets its id. Returns NULL, or why it is refused. */
const char *reports_store(struct db *db, struct player_report *report);

/* Oldest first. */
void reports_list(struct db *db, struct report_list *list);

/* Returns whether there was such a report. */
bool reports_delete(struct db *db, int64_t id);

#endif
