#include "server/records/db_copy.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "server/records/db_engine.h"

enum { NAME_SIZE = 64, SQL_SIZE = 256 };

#define FOR_EACH_TABLE(change)                                                                     \
    "FOR it IN SELECT tablename FROM pg_tables WHERE schemaname = current_schema() LOOP"           \
    " EXECUTE format('ALTER TABLE %I " change "', it.tablename); END LOOP;"

/* Rows may then come in any order, and what triggers have derived is copied like the rest. */
static const char suspend_checks[] =
    "CREATE TEMPORARY TABLE foreign_keys ON COMMIT DROP AS"
    " SELECT conrelid::regclass AS owner, conname AS name, pg_get_constraintdef(oid) AS definition"
    " FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace;"
    "DO $$ DECLARE it record; BEGIN FOR it IN SELECT * FROM foreign_keys LOOP"
    " EXECUTE format('ALTER TABLE %s DROP CONSTRAINT %I', it.owner, it.name); END "
    "LOOP;" FOR_EACH_TABLE("DISABLE TRIGGER USER") "END $$";

static const char resume_checks[] =
    "DO $$ DECLARE it record; BEGIN FOR it IN SELECT * FROM foreign_keys LOOP"
    " EXECUTE format('ALTER TABLE %s ADD CONSTRAINT %I %s', it.owner, it.name, it.definition);"
    " END LOOP;" FOR_EACH_TABLE("ENABLE TRIGGER USER") "END $$";

struct copy {
    struct db *from, *to;
    int64_t row_count;
};

struct table {
    char name[NAME_SIZE];
    char id_column[NAME_SIZE]; /* its INTEGER PRIMARY KEY, or empty */
    int column_count;
    struct buffer select; /* gives each column's type, and then its value */
    struct buffer insert;
};

static void describe(struct db *from, struct table *table)
{
    struct db_rows *rows =
        db_query(from, "SELECT name, pk = 1 AND type = 'INTEGER' FROM pragma_table_info(?)", "t",
                 table->name);

    buffer_printf(&table->select, "SELECT ");
    buffer_printf(&table->insert, "INSERT INTO \"%s\" (", table->name);
    while (db_row(from, rows)) {
        const char *comma = table->column_count++ ? ", " : "";
        char column[NAME_SIZE];

        db_text(rows, 0, column, sizeof column);
        if (db_int64(rows, 1))
            memcpy(table->id_column, column, sizeof column);
        buffer_printf(&table->select, "%stypeof(\"%s\"), \"%s\"", comma, column, column);
        buffer_printf(&table->insert, "%s\"%s\"", comma, column);
    }
    buffer_printf(&table->select, " FROM \"%s\"", table->name);
    for (int i = 0; i < table->column_count; i++)
        buffer_printf(&table->insert, "%s?", i ? ", " : ") VALUES (");
    buffer_printf(&table->insert, ")");
    if (table->select.failed || table->insert.failed)
        db_fail(from, DB_TEMPORARY, "out of memory");
    if (table->column_count > DB_VALUES_MAX)
        db_fail(from, DB_PERMANENT, "a table has too many columns");
}

static struct db_value read_value(struct db_rows *rows, int column)
{
    const char *type = db_sqlite.text(rows, 2 * column);
    int at = 2 * column + 1;
    size_t size;

    if (strcmp(type, "integer") == 0)
        return (struct db_value){DB_INTEGER, .integer = db_int64(rows, at)};
    if (strcmp(type, "real") == 0)
        return (struct db_value){DB_REAL, .real = db_double(rows, at)};
    if (strcmp(type, "text") == 0)
        return (struct db_value){DB_TEXT, .bytes = db_sqlite.text(rows, at)};
    if (strcmp(type, "null") == 0)
        return (struct db_value){.type = DB_NULL};

    const char *bytes = db_blob(rows, at, &size);

    return (struct db_value){DB_BLOB, .bytes = bytes ? bytes : "", .size = size};
}

static void copy_rows(struct copy *copy, const struct table *table)
{
    struct db_rows *rows = db_query(copy->from, table->select.data, "");
    struct db_value values[DB_VALUES_MAX];

    while (db_row(copy->from, rows)) {
        if (db_error(copy->to))
            continue;
        for (int i = 0; i < table->column_count; i++)
            values[i] = read_value(rows, i);
        db_row(copy->to,
               db_postgresql.query(copy->to, table->insert.data, values, table->column_count));
        copy->row_count++;
    }
}

/* New rows are numbered on from the highest id that was ever given, so that none is used again. */
static void continue_ids(struct copy *copy, const struct table *table)
{
    char sql[SQL_SIZE];

    snprintf(sql, sizeof sql,
             "SELECT max(id) FROM (SELECT max(\"%s\") AS id FROM \"%s\""
             " UNION SELECT seq FROM sqlite_sequence WHERE name = ?)",
             table->id_column, table->name);

    int64_t highest = db_run(copy->from, sql, "t", table->name);

    if (highest > 0)
        db_run(copy->to, "SELECT setval(pg_get_serial_sequence(?, ?), ?)", "ttl", table->name,
               table->id_column, highest);
}

static void copy_table(struct copy *copy, struct table *table)
{
    char sql[SQL_SIZE];

    snprintf(sql, sizeof sql, "SELECT 1 FROM \"%s\" LIMIT 1", table->name);
    if (db_run(copy->to, sql, ""))
        db_fail(copy->to, DB_PERMANENT, "the database holds records already; name an empty one");
    describe(copy->from, table);
    copy_rows(copy, table);
    if (table->id_column[0])
        continue_ids(copy, table);
    buffer_free(&table->select);
    buffer_free(&table->insert);
}

static void copy_tables(struct copy *copy)
{
    struct db_rows *rows = db_query(
        copy->from,
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'", "");

    while (db_row(copy->from, rows)) {
        struct table table = {0};

        db_text(rows, 0, table.name, sizeof table.name);
        if (!db_error(copy->to))
            copy_table(copy, &table);
    }
}

static bool copy_all(struct copy *copy, struct error *error)
{
    copy->to->migrating = true;
    db_begin(copy->from, false);
    db_begin(copy->to, true);
    if (!db_error(copy->to))
        db_postgresql.change_schema(copy->to, suspend_checks);
    copy_tables(copy);
    if (!db_end(copy->from))
        db_fail(copy->to, DB_PERMANENT, "the copy was given up");
    if (!db_error(copy->to))
        db_postgresql.change_schema(copy->to, resume_checks);
    return db_end(copy->to) ||
           error_set(error, "%s", db_error(db_error(copy->from) ? copy->from : copy->to));
}

bool db_copy(const char *path, const char *uri, int64_t *row_count, struct error *error)
{
    struct copy copy = {0};

    if (access(path, F_OK) != 0)
        return error_system(error, "%s", path);
    copy.to = db_open(uri, error);
    copy.from = copy.to ? db_open(path, error) : NULL;

    bool ok = copy.from && copy_all(&copy, error);

    *row_count = copy.row_count;
    db_close(copy.from);
    db_close(copy.to);
    return ok;
}
