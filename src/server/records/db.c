#include "server/records/db.h"

#include <assert.h>
#include <limits.h>
#include <stdarg.h>
#include <string.h>

#include "base/text.h"
#include "server/records/db_engine.h"

void db_fail(struct db *db, enum db_failure failure, const char *why)
{
    if (db->failure)
        return;
    db->failure = failure;
    error_set(&db->error, "%s: %s", db->name, why);
}

static struct db_rows *query(struct db *db, const char *sql, const char *types, va_list arguments)
{
    struct db_value values[DB_VALUES_MAX];
    int count = 0;

    assert(strlen(types) <= DB_VALUES_MAX);
    for (; types[count]; count++) {
        struct db_value *value = &values[count];

        if (types[count] == 'i') {
            *value = (struct db_value){DB_INTEGER, .integer = va_arg(arguments, int)};
        } else if (types[count] == 'l') {
            *value = (struct db_value){DB_INTEGER, .integer = va_arg(arguments, int64_t)};
        } else if (types[count] == 'd') {
            *value = (struct db_value){DB_REAL, .real = va_arg(arguments, double)};
        } else if (types[count] == 't') {
            *value = (struct db_value){DB_TEXT, .bytes = va_arg(arguments, const char *)};
        } else {
            const char *bytes = va_arg(arguments, const char *);

            *value = (struct db_value){DB_BLOB, .bytes = bytes ? bytes : "",
                                       .size = va_arg(arguments, size_t)};
        }
    }
    return db->failure ? NULL : db->engine->query(db, sql, values, count);
}

struct db_rows *db_query(struct db *db, const char *sql, const char *types, ...)
{
    va_list arguments;

    va_start(arguments, types);

    struct db_rows *rows = query(db, sql, types, arguments);

    va_end(arguments);
    return rows;
}

bool db_row(struct db *db, struct db_rows *rows)
{
    if (!rows)
        return false;
    if (!db->failure && db->engine->next(db, rows))
        return true;
    db->engine->finish(rows);
    return false;
}

int64_t db_run(struct db *db, const char *sql, const char *types, ...)
{
    int64_t result = 0;
    va_list arguments;

    va_start(arguments, types);

    struct db_rows *rows = query(db, sql, types, arguments);

    va_end(arguments);
    while (db_row(db, rows))
        result = db_int64(rows, 0);
    return result;
}

void db_text(struct db_rows *rows, int column, char *out, size_t size)
{
    const char *text = rows->engine->text(rows, column);

    text_clean(out, size, text ? text : "", INT_MAX);
}

int db_int(struct db_rows *rows, int column, int min, int max)
{
    int64_t value = db_int64(rows, column);

    return value < min ? min : value > max ? max : (int)value;
}

int64_t db_int64(struct db_rows *rows, int column)
{
    return rows->engine->integer(rows, column);
}

double db_double(struct db_rows *rows, int column)
{
    return rows->engine->real(rows, column);
}

const void *db_blob(struct db_rows *rows, int column, size_t *size)
{
    return rows->engine->blob(rows, column, size);
}

void db_begin(struct db *db, bool writes)
{
    db->failure = DB_OK;
    db->engine->begin(db, writes);
}

bool db_end(struct db *db)
{
    db->engine->end(db);
    return !db->failure;
}

const char *db_error(const struct db *db)
{
    return db->failure ? db->error.text : NULL;
}

bool db_may_recover(const struct db *db)
{
    return db->failure == DB_TEMPORARY;
}

void db_add_blob(struct db_rows *rows, int column, struct buffer *out)
{
    size_t size;
    const void *bytes = db_blob(rows, column, &size);

    buffer_add(out, bytes ? bytes : "", bytes ? size : 0);
}
