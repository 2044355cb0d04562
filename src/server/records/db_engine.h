/* What db.c needs from a database engine. Only this folder's db_*.c files include it. */
#ifndef BOOM_SERVER_RECORDS_DB_ENGINE_H
#define BOOM_SERVER_RECORDS_DB_ENGINE_H

#include "base/file.h"
#include "server/records/db.h"

enum { DB_VALUES_MAX = 64 }; /* in one statement */

enum db_failure { DB_OK, DB_TEMPORARY, DB_PERMANENT };

struct db {
    const struct db_engine *engine;
    void *handle; /* the engine's connection, or NULL */
    char location[FILE_PATH_SIZE];
    const char *name;        /* for messages */
    enum db_failure failure; /* the first of the transaction */
    struct error error;
    int64_t reconnect_at; /* on clock_ms(): until then a lost connection is not made again */
    bool migrating;       /* so a statement may take any time */
};

/* Each engine's own struct for a result begins with this. */
struct db_rows {
    const struct db_engine *engine;
};

struct db_value {
    enum { DB_NULL, DB_INTEGER, DB_REAL, DB_TEXT, DB_BLOB } type;
    int64_t integer;
    double real;
    const char *bytes; /* of a text or a blob; NULL is SQL's NULL */
    size_t size;
};

/* They report failure through db_fail(). After one, only `end`, `finish` and `close` are called. */
struct db_engine {
    /* With `verify`, it first refuses a database that is damaged or another program's. */
    void (*connect)(struct db *db, bool verify);
    void (*close)(struct db *db);
    void (*begin)(struct db *db, bool writes);
    void (*end)(struct db *db); /* commits, or after a failure rolls back */

    int64_t (*version)(struct db *db);
    void (*set_version)(struct db *db, int version);
    void (*change_schema)(struct db *db, const char *statements);

    struct db_rows *(*query)(struct db *db, const char *sql, const struct db_value *values,
                             int count);
    bool (*next)(struct db *db, struct db_rows *rows);
    void (*finish)(struct db_rows *rows);

    /* A column of the current row. The last two give NULL for NULL. */
    int64_t (*integer)(struct db_rows *rows, int column);
    double (*real)(struct db_rows *rows, int column);
    const char *(*text)(struct db_rows *rows, int column);
    const void *(*blob)(struct db_rows *rows, int column, size_t *size);
};

extern const struct db_engine db_sqlite, db_postgresql;

/* Records the transaction's first failure. */
void db_fail(struct db *db, enum db_failure failure, const char *why);

#endif
