#include "server/records/db.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

enum {
    APPLICATION_ID = 0x626f6f6d, /* "boom" */
    LOCK_WAIT_MS = 500,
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

static bool check(struct db *db, int code)
{
    if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE && !db->failure) {
        db->failure = code;
        error_set(&db->error, "%s: %s", db->path, sqlite3_errmsg(db->handle));
    }
    return !db->failure;
}

static void execute(struct db *db, const char *sql)
{
    if (!db->failure)
        check(db, sqlite3_exec(db->handle, sql, NULL, NULL, NULL));
}

static sqlite3_stmt *prepare(struct db *db, const char *sql, const char *types, va_list values)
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
    return query;
}

sqlite3_stmt *db_query(struct db *db, const char *sql, const char *types, ...)
{
    va_list values;

    va_start(values, types);

    sqlite3_stmt *query = prepare(db, sql, types, values);

    va_end(values);
    return query;
}

bool db_row(struct db *db, sqlite3_stmt *query)
{
    int code = db->failure ? SQLITE_DONE : sqlite3_step(query);

    if (code == SQLITE_ROW)
        return true;
    check(db, code);
    sqlite3_finalize(query);
    return false;
}

int64_t db_run(struct db *db, const char *sql, const char *types, ...)
{
    int64_t result = 0;
    va_list values;

    va_start(values, types);

    sqlite3_stmt *query = prepare(db, sql, types, values);

    va_end(values);
    while (db_row(db, query))
        result = sqlite3_column_int64(query, 0);
    return result;
}

void db_text(sqlite3_stmt *query, int column, char *out, size_t size)
{
    const char *text = (const char *)sqlite3_column_text(query, column);

    text_clean(out, size, text ? text : "", INT_MAX);
}

int db_int(sqlite3_stmt *query, int column, int min, int max)
{
    int64_t value = sqlite3_column_int64(query, column);

    return value < min ? min : value > max ? max : (int)value;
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

bool db_may_recover(const struct db *db)
{
    static const int passing[] = {SQLITE_BUSY,  SQLITE_LOCKED,   SQLITE_FULL,     SQLITE_IOERR,
                                  SQLITE_NOMEM, SQLITE_CANTOPEN, SQLITE_READONLY, SQLITE_PROTOCOL};

    for (int i = 0; i < COUNT(passing); i++)
        if (db->failure == passing[i])
            return true;
    return false;
}

static void refuse(struct db *db, int code, const char *why)
{
    if (!db->failure) {
        db->failure = code;
        error_set(&db->error, "%s: %s", db->path, why);
    }
}

/* Looks without writing, so that a file which is not ours to mend stays as it was found. */
static int inspect(struct db *db)
{
    int64_t version = db_run(db, "PRAGMA user_version", "");
    bool is_empty = db_run(db, "SELECT count(*) FROM sqlite_master", "") == 0;

    if (!(is_empty && version == 0) && db_run(db, "PRAGMA application_id", "") != APPLICATION_ID)
        refuse(db, SQLITE_MISMATCH, "this database is not boomd's");
    if (version < 0 || version > COUNT(migrations))
        refuse(db, SQLITE_MISMATCH, "this database was made by a newer boomd");
    for (sqlite3_stmt *query = db_query(db, "PRAGMA quick_check(1)", ""); db_row(db, query);) {
        char verdict[8];

        db_text(query, 0, verdict, sizeof verdict);
        if (strcmp(verdict, "ok") != 0)
            refuse(db, SQLITE_CORRUPT, "its integrity check fails");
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

bool db_open(struct db *db, const char *path, struct error *error)
{
    *db = (struct db){0};
    text_copy(db->path, sizeof db->path, path);
    if (!create_private(path, error))
        return false;
    if (check(db, sqlite3_open_v2(path, &db->handle, SQLITE_OPEN_READWRITE, NULL)))
        sqlite3_busy_timeout(db->handle, LOCK_WAIT_MS);

    int version = inspect(db);

    /* With a write-ahead log, a backup that is reading holds up no write, and the reverse. */
    execute(db, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY");
    if (!db->failure && version < COUNT(migrations))
        migrate(db, version);
    if (!db->failure)
        return true;
    /* Closing would otherwise move the log into the file, and delete it. */
    if (db->handle)
        sqlite3_db_config(db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    db_close(db);
    return explain(db, error);
}

void db_close(struct db *db)
{
    sqlite3_close(db->handle);
    db->handle = NULL;
}
