/* What a text command prints: one set of rows, as columns for people or as JSON for scripts. */
#ifndef BOOM_SERVER_COMMANDS_OUTPUT_TABLE_H
#define BOOM_SERVER_COMMANDS_OUTPUT_TABLE_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

enum { TABLE_MAX_COLUMNS = 16 };

/* Set `columns` and zero the rest; then add each row's cells, in order. */
struct table {
    const char *const *columns; /* up to a NULL: the JSON keys, and in capitals the headings */
    json_t *cells;              /* an array of them all, row after row */
    bool failed;                /* a cell is missing: memory ran out, or its text was not UTF-8 */
};

void table_text(struct table *table, const char *text);
void table_number(struct table *table, int64_t number);
void table_flag(struct table *table, bool flag);

/* A number that is unknown if it is 0, and a text that is if it is empty: "-", or null. */
void table_number_if_any(struct table *table, int64_t number);
void table_text_if_any(struct table *table, const char *text);

/* Seconds since 1970, as in "2031-05-04T12:00:00Z". */
void table_time(struct table *table, uint64_t seconds);
void table_time_if_any(struct table *table, uint64_t seconds);

/* A JSON array, or "a, b". */
void table_list(struct table *table, const char *const *texts, int count);

/*
 * Adds the rows to `out` and frees them: `{"name":[{...},...]}`, or columns, or else `if_empty`.
 * With a NULL `name` the JSON is the bare array.
 */
void table_print(struct table *table, const char *name, const char *if_empty, bool json,
                 struct buffer *out);

/* The same for a table of one row: a JSON object, or a line for each column. */
void table_print_one(struct table *table, bool json, struct buffer *out);

struct named_table {
    const char *name;
    struct table table;
};

/* The same, followed by lists. In JSON each list is one more member of the object. */
void table_print_with_lists(struct table *table, struct named_table *lists, int count, bool json,
                            struct buffer *out);

#endif
