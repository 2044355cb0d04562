/* The SQLite engine: the records of one server, in one file. */
#include "server/records/db_engine.h"

#include <errno.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

enum {
    APPLICATION_ID = 0x626f6f6d, /* "boom" */
    LOCK_WAIT_MS = 500,
};

struct sqlite_rows {
    struct db_rows base;
    sqlite3_stmt *statement;
};

static bool is_temporary(int code)
{
    static const int codes[] = {SQLITE_BUSY,  SQLITE_LOCKED,   SQLITE_FULL,     SQLITE_IOERR,
                                SQLITE_NOMEM, SQLITE_CANTOPEN, SQLITE_READONLY, SQLITE_PROTOCOL};

    for (int i = 0; i < COUNT(codes); i++)
        if (code == codes[i])
            return true;
    return false;
}

static void fail(struct db *db, int code, const char *why)
{
    const char *advice = code == SQLITE_BUSY ? " by another program" : "";
    struct error error;

    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        advice = ": the database is damaged, and has been left as it is; restore a backup, or move "
                 "it away to start afresh";
    error_set(&error, "%s%s", why, advice);
    db_fail(db, is_temporary(code) ? DB_TEMPORARY : DB_PERMANENT, error.text);
}

static bool check(struct db *db, int code)
{
    if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE)
        fail(db, code, sqlite3_errmsg(db->handle));
    return !db->failure;
}

static void execute(struct db *db, const char *sql)
{
    if (!db->failure)
        check(db, sqlite3_exec(db->handle, sql, NULL, NULL, NULL));
}

static int bind_value(sqlite3_stmt *statement, int at, const struct db_value *value)
{
    if (value->type == DB_INTEGER)
        return sqlite3_bind_int64(statement, at, value->integer);
    if (value->type == DB_REAL)
        return sqlite3_bind_double(statement, at, value->real);
    if (value->type == DB_TEXT)
        return sqlite3_bind_text(statement, at, value->bytes, -1, NULL);
    return sqlite3_bind_blob64(statement, at, value->bytes, value->size, NULL);
}

static struct db_rows *query(struct db *db, const char *sql, const struct db_value *values,
                             int count)
{
    struct sqlite_rows *rows = calloc(1, sizeof *rows);

    if (!rows) {
        db_fail(db, DB_TEMPORARY, "out of memory");
        return NULL;
    }
    rows->base.engine = &db_sqlite;
    check(db, sqlite3_prepare_v2(db->handle, sql, -1, &rows->statement, NULL));
    for (int i = 0; i < count && !db->failure; i++)
        check(db, bind_value(rows->statement, i + 1, &values[i]));
    return &rows->base;
}

static sqlite3_stmt *statement_of(struct db_rows *rows)
{
    return ((struct sqlite_rows *)rows)->statement;
}

static bool next(struct db *db, struct db_rows *rows)
{
    int code = sqlite3_step(statement_of(rows));

    return check(db, code) && code == SQLITE_ROW;
}

static void finish(struct db_rows *rows)
{
    sqlite3_finalize(statement_of(rows));
    free(rows);
}

static int64_t column_integer(struct db_rows *rows, int column)
{
    return sqlite3_column_int64(statement_of(rows), column);
}

static double column_real(struct db_rows *rows, int column)
{
    return sqlite3_column_double(statement_of(rows), column);
}

static const char *column_text(struct db_rows *rows, int column)
{
    return (const char *)sqlite3_column_text(statement_of(rows), column);
}

static const void *column_blob(struct db_rows *rows, int column, size_t *size)
{
    const void *bytes = sqlite3_column_blob(statement_of(rows), column);

    *size = (size_t)sqlite3_column_bytes(statement_of(rows), column);
    return bytes;
}

static void begin(struct db *db, bool writes)
{
    execute(db, writes ? "BEGIN IMMEDIATE" : "BEGIN");
}

static void end(struct db *db)
{
    execute(db, "COMMIT");
    if (!sqlite3_get_autocommit(db->handle))
        sqlite3_exec(db->handle, "ROLLBACK", NULL, NULL, NULL);
    /* Jobs are few, and the kernel caches the file already: SQLite's own cache would only grow. */
    sqlite3_db_release_memory(db->handle);
}

static int64_t version(struct db *db)
{
    return db_run(db, "PRAGMA user_version", "");
}

static void set_version(struct db *db, int number)
{
    char stamp[128];

    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, number);
    execute(db, stamp);
}

/* Looks without writing, so that a file which is not ours to mend stays as it was found. */
static void inspect(struct db *db)
{
    bool is_new = version(db) == 0 && db_run(db, "SELECT count(*) FROM sqlite_master", "") == 0;

    if (!is_new && db_run(db, "PRAGMA application_id", "") != APPLICATION_ID)
        db_fail(db, DB_PERMANENT, "this database is not boomd's");
    /* The check reads every page, and the heap would keep the size of a full cache. In KB: */
    execute(db, "PRAGMA cache_size = -64");
    for (struct db_rows *rows = db_query(db, "PRAGMA quick_check(1)", ""); db_row(db, rows);)
        if (strcmp(column_text(rows, 0), "ok") != 0)
            fail(db, SQLITE_CORRUPT, "its integrity check fails");
    execute(db, "PRAGMA cache_size = -2000"); /* SQLite's default */
}

/* SQLite would make it readable by all, and gives its journals the same mode. */
static void create_private(struct db *db)
{
    int fd = open(db->location, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);

    if (fd >= 0)
        close(fd);
    else if (errno != EEXIST)
        db_fail(db, DB_PERMANENT, strerror(errno));
}

static int keep_path(sqlite3_vfs *vfs, const char *path, int size, char *out)
{
    (void)vfs;
    return text_copy(out, (size_t)size, path) ? SQLITE_OK : SQLITE_CANTOPEN;
}

/* SQLite's own VFS makes each path absolute, which takes the right to pass through every folder. */
static const char *relative_vfs(void)
{
    static sqlite3_vfs relative;
    const sqlite3_vfs *usual = sqlite3_vfs_find(NULL);

    if (usual && !relative.zName) {
        relative = *usual;
        relative.zName = "relative";
        relative.xFullPathname = keep_path;
        sqlite3_vfs_register(&relative, 0);
    }
    return relative.zName;
}

static void open_file(struct db *db, bool verify)
{
    sqlite3 *handle = NULL;

    create_private(db);
    if (db->failure)
        return;

    int code = sqlite3_open_v2(db->location, &handle, SQLITE_OPEN_READWRITE, relative_vfs());

    db->handle = handle;
    if (check(db, code))
        sqlite3_busy_timeout(handle, LOCK_WAIT_MS);
    if (verify)
        inspect(db);
    /* With a write-ahead log, a backup that is reading holds up no write, and the reverse. */
    execute(db, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY");
}

static void close_file(struct db *db)
{
    /* Closing would otherwise move the log into a file that was refused, and delete the log. */
    if (db->handle && db->failure)
        sqlite3_db_config(db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_close(db->handle);
}

const struct db_engine db_sqlite = {
    .connect = open_file,
    .close = close_file,
    .begin = begin,
    .end = end,
    .version = version,
    .set_version = set_version,
    .change_schema = execute,
    .query = query,
    .next = next,
    .finish = finish,
    .integer = column_integer,
    .real = column_real,
    .text = column_text,
    .blob = column_blob,
};
