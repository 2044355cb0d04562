#include "server/records/db.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sqlite3.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"

enum {
    APPLICATION_ID = 0x626f6f6d, /* "boom" */
    LOCK_WAIT_MS = 500,
};

struct db {
    sqlite3 *handle;
    char path[FILE_PATH_SIZE];
    int failure; /* the transaction's first SQLite error, or 0 */
    struct error error;
};

struct db_rows {
    sqlite3_stmt *statement;
};

/* Entry n takes the schema from version n to n + 1. Add to the end; never change a released one. */
static const char *const migrations[] = {
    "CREATE TABLE players ("
    " id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE,"
    " name TEXT NOT NULL, folded_name TEXT NOT NULL UNIQUE, since INTEGER NOT NULL,"
    " mean REAL NOT NULL, doubt REAL NOT NULL,"
    " rounds INTEGER NOT NULL DEFAULT 0, rated_rounds INTEGER NOT NULL DEFAULT 0,"
    " wins INTEGER NOT NULL DEFAULT 0, kills INTEGER NOT NULL DEFAULT 0,"
    " chains INTEGER NOT NULL DEFAULT 0, deaths INTEGER NOT NULL DEFAULT 0);"
    "CREATE TABLE texts ("
    " player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    " name TEXT NOT NULL, body BLOB NOT NULL, PRIMARY KEY (player, name));"
    "CREATE TABLE rounds ("
    " id INTEGER PRIMARY KEY AUTOINCREMENT, played_at INTEGER NOT NULL, map TEXT NOT NULL,"
    " ticks INTEGER NOT NULL, seats INTEGER NOT NULL, replay BLOB NOT NULL);"
    "CREATE TABLE results ("
    " player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    " round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,"
    " place INTEGER NOT NULL, rated INTEGER NOT NULL, change INTEGER NOT NULL,"
    " PRIMARY KEY (player, round));"
    "CREATE INDEX results_by_round ON results (round);"
    "CREATE TABLE sanctions ("
    " kind TEXT NOT NULL, target TEXT NOT NULL, reason TEXT NOT NULL,"
    " PRIMARY KEY (kind, target));",
};

static void fail(struct db *db, int code, const char *why)
{
    if (!db->failure) {
        db->failure = code;
        error_set(&db->error, "%s: %s", db->path, why);
    }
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

static struct db_rows *prepare(struct db *db, const char *sql, const char *types, va_list values)
{
    sqlite3_stmt *query = NULL;

    if (db->failure || !check(db, sqlite3_prepare_v2(db->handle, sql, -1, &query, NULL)))
        return NULL;
    for (int at = 1; *types; types++, at++) {
        if (*types == 'i') {
            check(db, sqlite3_bind_int(query, at, va_arg(values, int)));
        } else if (*types == 'l') {
            check(db, sqlite3_bind_int64(query, at, va_arg(values, int64_t)));
        } else if (*types == 'd') {
            check(db, sqlite3_bind_double(query, at, va_arg(values, double)));
        } else if (*types == 't') {
            check(db, sqlite3_bind_text(query, at, va_arg(values, const char *), -1, NULL));
        } else {
            const char *bytes = va_arg(values, const char *);

            check(db, sqlite3_bind_blob64(query, at, bytes, va_arg(values, size_t), NULL));
        }
    }

    struct db_rows *rows = malloc(sizeof *rows);

    if (rows) {
        rows->statement = query;
    } else {
        fail(db, SQLITE_NOMEM, "out of memory");
        sqlite3_finalize(query);
    }
    return rows;
}

struct db_rows *db_query(struct db *db, const char *sql, const char *types, ...)
{
    va_list values;

    va_start(values, types);

    struct db_rows *rows = prepare(db, sql, types, values);

    va_end(values);
    return rows;
}

bool db_row(struct db *db, struct db_rows *rows)
{
    if (!rows)
        return false;

    int code = db->failure ? SQLITE_DONE : sqlite3_step(rows->statement);

    if (code == SQLITE_ROW)
        return true;
    check(db, code);
    sqlite3_finalize(rows->statement);
    free(rows);
    return false;
}

int64_t db_run(struct db *db, const char *sql, const char *types, ...)
{
    int64_t result = 0;
    va_list values;

    va_start(values, types);

    struct db_rows *rows = prepare(db, sql, types, values);

    va_end(values);
    while (db_row(db, rows))
        result = db_int64(rows, 0);
    return result;
}

int64_t db_inserted_id(const struct db *db)
{
    return sqlite3_last_insert_rowid(db->handle);
}

void db_text(struct db_rows *rows, int column, char *out, size_t size)
{
    const char *text = (const char *)sqlite3_column_text(rows->statement, column);

    text_clean(out, size, text ? text : "", INT_MAX);
}

int db_int(struct db_rows *rows, int column, int min, int max)
{
    int64_t value = db_int64(rows, column);

    return value < min ? min : value > max ? max : (int)value;
}

int64_t db_int64(struct db_rows *rows, int column)
{
    return sqlite3_column_int64(rows->statement, column);
}

double db_double(struct db_rows *rows, int column)
{
    return sqlite3_column_double(rows->statement, column);
}

const void *db_blob(struct db_rows *rows, int column, size_t *size)
{
    const void *bytes = sqlite3_column_blob(rows->statement, column);

    *size = (size_t)sqlite3_column_bytes(rows->statement, column);
    return bytes;
}

void db_begin(struct db *db, bool writes)
{
    db->failure = SQLITE_OK;
    execute(db, writes ? "BEGIN IMMEDIATE" : "BEGIN");
}

bool db_end(struct db *db)
{
    execute(db, "COMMIT");
    if (!sqlite3_get_autocommit(db->handle))
        sqlite3_exec(db->handle, "ROLLBACK", NULL, NULL, NULL);
    /* Jobs are few, and the kernel caches the file already: SQLite's own cache would only grow. */
    sqlite3_db_release_memory(db->handle);
    return !db->failure;
}

const char *db_error(const struct db *db)
{
    return db->failure ? db->error.text : NULL;
}

bool db_may_recover(const struct db *db)
{
    static const int passing[] = {SQLITE_BUSY,  SQLITE_LOCKED,   SQLITE_FULL,     SQLITE_IOERR,
                                  SQLITE_NOMEM, SQLITE_CANTOPEN, SQLITE_READONLY, SQLITE_PROTOCOL};

    for (int i = 0; i < COUNT(passing); i++)
        if (db->failure == passing[i])
            return true;
    return false;
}

/* Looks without writing, so that a file which is not ours to mend stays as it was found. */
static int inspect(struct db *db)
{
    int64_t version = db_run(db, "PRAGMA user_version", "");
    bool is_empty = db_run(db, "SELECT count(*) FROM sqlite_master", "") == 0;

    if (!(is_empty && version == 0) && db_run(db, "PRAGMA application_id", "") != APPLICATION_ID)
        fail(db, SQLITE_MISMATCH, "this database is not boomd's");
    if (version < 0 || version > COUNT(migrations))
        fail(db, SQLITE_MISMATCH, "this database was made by a newer boomd");
    for (struct db_rows *rows = db_query(db, "PRAGMA quick_check(1)", ""); db_row(db, rows);) {
        char verdict[8];

        db_text(rows, 0, verdict, sizeof verdict);
        if (strcmp(verdict, "ok") != 0)
            fail(db, SQLITE_CORRUPT, "its integrity check fails");
    }
    return db->failure ? COUNT(migrations) : (int)version;
}

static void migrate(struct db *db, int version)
{
    char stamp[128];

    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, COUNT(migrations));
    db_begin(db, true);
    for (; version < COUNT(migrations); version++)
        execute(db, migrations[version]);
    execute(db, stamp);
    db_end(db);
}

static bool explain(const struct db *db, struct error *error)
{
    if (db->failure == SQLITE_CORRUPT || db->failure == SQLITE_NOTADB)
        return error_set(error,
                         "%s: the database is damaged, and has been left as it is; restore "
                         "a backup, or move it away to start afresh",
                         db->error.text);
    if (db->failure == SQLITE_BUSY)
        return error_set(error, "%s by another program", db->error.text);
    *error = db->error;
    return false;
}

/* SQLite would make it readable by all, and gives its journals the same mode. */
static bool create_private(const char *path, struct error *error)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);

    if (fd >= 0)
        close(fd);
    return fd >= 0 || errno == EEXIST || error_system(error, "%s", path);
}

static int keep_path(sqlite3_vfs *vfs, const char *path, int size, char *out)
{
    (void)vfs;
    return text_copy(out, (size_t)size, path) ? SQLITE_OK : SQLITE_CANTOPEN;
}

/* SQLite's own VFS makes each path absolute, and so needs the right to pass through every folder.
 */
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

struct db *db_open(const char *path, struct error *error)
{
    if (!create_private(path, error))
        return NULL;

    struct db *db = calloc(1, sizeof *db);

    if (!db) {
        error_system(error, "%s", path);
        return NULL;
    }
    text_copy(db->path, sizeof db->path, path);
    if (check(db, sqlite3_open_v2(path, &db->handle, SQLITE_OPEN_READWRITE, relative_vfs())))
        sqlite3_busy_timeout(db->handle, LOCK_WAIT_MS);

    int version = inspect(db);

    /* With a write-ahead log, a backup that is reading holds up no write, and the reverse. */
    execute(db, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY");
    if (!db->failure && version < COUNT(migrations))
        migrate(db, version);
    if (!db->failure)
        return db;
    /* Closing would otherwise move the log into the file, and delete it. */
    if (db->handle)
        sqlite3_db_config(db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    explain(db, error);
    db_close(db);
    return NULL;
}

void db_close(struct db *db)
{
    if (db)
        sqlite3_close(db->handle);
    free(db);
}
