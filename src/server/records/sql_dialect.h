/* Rewrites the portable SQL that db.h describes for PostgreSQL. Quoted text is left alone. */
#ifndef BOOM_SERVER_RECORDS_SQL_DIALECT_H
#define BOOM_SERVER_RECORDS_SQL_DIALECT_H

#include "base/buffer.h"

/* Adds `sql` to `out`, with `?` and `?N` as `$N`, and PostgreSQL's names for the column types. */
void sql_for_postgresql(struct buffer *out, const char *sql);

#endif
