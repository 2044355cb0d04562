/*
 * The database: transactions, and statements that take their values apart from their text. Only
 * db.c knows that it is SQLite. Failure is sticky, so a transaction checks once, in db_end().
 */
#ifndef BOOM_SERVER_RECORDS_DB_H
#define BOOM_SERVER_RECORDS_DB_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/* One thread at a time may use it. */
struct db;

/* The result of a statement, read one row at a time. */
struct db_rows;

/*
 * Makes the file if it is missing, and brings an old schema up to date. It never replaces one.
 * A relative path stays relative, so the folders above may be closed. Returns NULL on failure.
 */
struct db *db_open(const char *path, struct error *error);

/* Frees it. It may be NULL. */
void db_close(struct db *db);

/* All of a transaction reaches the disk before db_end() returns true, or none does. */
void db_begin(struct db *db, bool writes);
bool db_end(struct db *db);

/* Why the current or last transaction failed, or NULL if it has not. */
const char *db_error(const struct db *db);

/* Whether it failed for a reason that may pass, such as a lock or a full disk. */
bool db_may_recover(const struct db *db);

/*
 * Prepares `sql`, with a value for each letter of `types`: i an int, l an int64_t, d a double, t a
 * string, b a pointer and a size_t. The values must last until the statement is finished.
 */
struct db_rows *db_query(struct db *db, const char *sql, const char *types, ...);

/* Moves to the next row. At the end, or on failure, it finishes the statement and returns false. */
bool db_row(struct db *db, struct db_rows *rows);

/* Runs a statement to its end. Returns the first column of its last row, or 0 if it has none. */
int64_t db_run(struct db *db, const char *sql, const char *types, ...);

/* The id that the last INSERT gave its row. */
int64_t db_inserted_id(const struct db *db);

/* A column of the current row. The first two make it safe: anyone may have edited the file. */
void db_text(struct db_rows *rows, int column, char *out, size_t size);
int db_int(struct db_rows *rows, int column, int min, int max);
int64_t db_int64(struct db_rows *rows, int column);
double db_double(struct db_rows *rows, int column);

/* Bytes that last until the next db_row(); NULL if there are none. */
const void *db_blob(struct db_rows *rows, int column, size_t *size);

#endif
