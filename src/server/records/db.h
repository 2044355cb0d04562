/*
 * The SQLite database: its schema, and statements that take their values apart from their text.
 * Failure is sticky, so a piece of work runs all its statements and checks once, in db_end().
 */
#ifndef BOOM_SERVER_RECORDS_DB_H
#define BOOM_SERVER_RECORDS_DB_H

#include <sqlite3.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/file.h"

/* One thread at a time may use it. */
struct db {
    sqlite3 *handle;
    char path[FILE_PATH_SIZE];
    int failure;        /* the first SQLite error of the work in hand, or 0 */
    struct error error; /* and its words */
};

/* Makes the file if it is missing, and brings an old schema up to date. It never replaces one. */
bool db_open(struct db *db, const char *path, struct error *error);
void db_close(struct db *db);

/* Work is a transaction: all of it reaches the disk before db_end() returns true, or none does. */
void db_begin(struct db *db, bool writes);
bool db_end(struct db *db);

/* Whether the last work failed for a reason that may pass, such as a lock or a full disk. */
bool db_may_recover(const struct db *db);

/*
 * Prepares `sql`, with a value for each letter of `types`: i an int, l an int64_t, d a double, t a
 * string, b a pointer and a size_t. The values must last until the statement is finished.
 */
sqlite3_stmt *db_query(struct db *db, const char *sql, const char *types, ...);

/* Moves to the next row. At the end, or on failure, it finishes the statement and returns false. */
bool db_row(struct db *db, sqlite3_stmt *query);

/* Runs a statement to its end. Returns the first column of its last row, or 0 if it has none. */
int64_t db_run(struct db *db, const char *sql, const char *types, ...);

/* A column of the current row, made safe: anyone may have edited the file. */
void db_text(sqlite3_stmt *query, int column, char *out, size_t size);
int db_int(sqlite3_stmt *query, int column, int min, int max);

#endif
