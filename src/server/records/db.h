/*
 * The database, SQLite or PostgreSQL: transactions, and statements that take their values apart
 * from their text. Failure is sticky, so a transaction checks once, in db_end().
 *
 * One SQL text serves both engines, if it keeps to this:
 * - Tables are made by a new step in schema.c. The types are INTEGER, REAL, TEXT and BLOB, in
 *   capitals. `INTEGER PRIMARY KEY` numbers its rows, and `INSERT ... RETURNING id` gives the
 * number.
 * - Values are `?` or `?2`, and have their column's type. A flag is an INTEGER: write `flag = 1`.
 * - Upsert with `ON CONFLICT (key) DO NOTHING` or `DO UPDATE SET n = table.n + excluded.n`.
 * - Use CASE and coalesce(); not ifnull(), max(a, b), group_concat(), LIKE, rowid or `OR REPLACE`.
 * - Name each subquery in FROM, group by every plain column, and give ORDER BY if order matters.
 * - Do not call a column `user`, `end`, `order`, `group`, `limit`, `from` or `to`.
 * A test that opens test_database() (tests/support/database.h) runs on both.
 */
#ifndef BOOM_SERVER_RECORDS_DB_H
#define BOOM_SERVER_RECORDS_DB_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

/* One thread at a time may use it. */
struct db;

/* The result of a statement, read one row at a time. */
struct db_rows;

/*
 * Opens a postgresql:// URI or the path of an SQLite file, which is made if it is missing, and
 * brings an old schema up to date. A relative path stays relative, so the folders above may be
 * closed. Returns NULL on failure.
 */
struct db *db_open(const char *location, struct error *error);

/* Why a build without PostgreSQL opens no URI. */
#define DB_NO_POSTGRESQL "this boomd was built without PostgreSQL; configure --with-postgresql"

/* One more connection to the same database, as for another thread. */
struct db *db_open_another(const struct db *db, struct error *error);

/* Frees it. It may be NULL. */
void db_close(struct db *db);

/*
 * A transaction is stored whole or not at all, and is on the disk if db_end() returns true. Those
 * that write run one at a time, across all nodes, so what one has read stays true until it ends.
 * Those that only read wait for nothing. A lost connection is made again by the next db_begin().
 */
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

/* A column of the current row. The first two make it safe: anyone may have edited the file. */
void db_text(struct db_rows *rows, int column, char *out, size_t size);
int db_int(struct db_rows *rows, int column, int min, int max);
int64_t db_int64(struct db_rows *rows, int column);
double db_double(struct db_rows *rows, int column);

/* Bytes that last until the next db_row(); NULL if there are none. */
const void *db_blob(struct db_rows *rows, int column, size_t *size);

/* Adds those bytes to `out`. */
void db_add_blob(struct db_rows *rows, int column, struct buffer *out);

/*
 * Notifications between nodes; with SQLite there are none. A channel is a fixed lower-case word.
 * db_notify() belongs in a transaction that writes, and sends under 8,000 bytes when that commits.
 */
void db_notify(struct db *db, const char *channel, const char *payload);

/*
 * Subscribes a connection that is used for nothing else, which may take seconds. Returns a
 * descriptor that is readable when there is news, or -1. What was sent before is not delivered.
 */
int db_listen(struct db *db, const char *channel);

/* Never waits. If it returns false and db_error() is set, call db_listen() again. */
bool db_next_notification(struct db *db, char *payload, size_t size);

#endif
