/* The database's tables, as the list of steps that builds them. */
#ifndef BOOM_SERVER_RECORDS_SCHEMA_H
#define BOOM_SERVER_RECORDS_SCHEMA_H

#include "server/records/db.h"

/* Its parts are optional, and run in this order. */
struct migration {
    const char *sql;                 /* portable statements, separated by semicolons */
    const char *sqlite, *postgresql; /* for triggers, which have no portable form */
    void (*convert)(struct db *db);  /* for a change to the data that SQL cannot express */
};

/* Step n takes the schema from version n to n + 1. All that are due run in one transaction. */
extern const struct migration migrations[];
extern const int migration_count;

#endif
