/* Copies a server's records from SQLite to PostgreSQL. */
#ifndef BOOM_SERVER_RECORDS_DB_COPY_H
#define BOOM_SERVER_RECORDS_DB_COPY_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"

/*
 * Copies every row of every table that the file has, with its ids, in one transaction, and counts
 * them. It refuses a database that holds anything. The file's schema is brought up to date first.
 */
bool db_copy(const char *path, const char *uri, int64_t *row_count, struct error *error);

#endif
