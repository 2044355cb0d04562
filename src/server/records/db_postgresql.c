/* The PostgreSQL engine: records that several servers share. */
#include "server/records/db_engine.h"

#include "base/text.h"

#ifdef HAVE_POSTGRESQL

#include <inttypes.h>
#include <libpq-fe.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/clock.h"
#include "server/records/sql_dialect.h"

/* A server that says nothing for this long is taken to be down. */
enum { SILENCE_MS = 5000 };

/* Whoever holds this lock is the only writer, as with SQLite. Its number spells "boom". */
#define TAKE_WRITE_LOCK "SELECT pg_advisory_xact_lock(1651470189)"

/* The first timeout frees the write lock of a node that has frozen. */
#define SESSION_SETTINGS                                                                           \
    "SET idle_in_transaction_session_timeout = '5s'; SET statement_timeout = '4s';"                \
    "SET client_min_messages = error; SET extra_float_digits = 3"

struct postgresql_rows {
    struct db_rows base;
    PGresult *result;
    int row;
    unsigned char **blobs; /* for each column, the last that was decoded */
};

/* Only a fault in the statement or its values is sure to come again. These are SQLSTATE classes. */
static bool is_permanent(const char *state)
{
    static const char *const classes[] = {"0A", "21", "22", "23", "42", "54"};

    if (!state || strcmp(state, "42501") == 0) /* a right that the operator can grant */
        return false;
    for (int i = 0; i < COUNT(classes); i++)
        if (strncmp(state, classes[i], 2) == 0)
            return true;
    return false;
}

/* libpq's messages have several lines, of which the first says what happened. */
static void fail(struct db *db, enum db_failure failure, const char *message)
{
    struct error error;

    error_set(&error, "%.*s", (int)strcspn(message, "\n"), message);
    db_fail(db, failure, error.text);
}

static void disconnect(struct db *db)
{
    PQfinish(db->handle);
    db->handle = NULL;
}

static void lose_connection(struct db *db, const char *why)
{
    fail(db, DB_TEMPORARY, why);
    disconnect(db);
}

/* Sends what is unsent, and reads until a result is whole. libpq would wait without limit. */
static bool await_result(struct db *db)
{
    for (int unsent; (unsent = PQflush(db->handle)) != 0 || PQisBusy(db->handle);) {
        struct pollfd socket = {PQsocket(db->handle), unsent ? POLLIN | POLLOUT : POLLIN, 0};

        if (unsent >= 0 && poll(&socket, 1, db->migrating ? -1 : SILENCE_MS) == 0)
            lose_connection(db, "the server does not answer");
        else if (unsent < 0 || !PQconsumeInput(db->handle))
            lose_connection(db, PQerrorMessage(db->handle));
        if (!db->handle)
            return false;
    }
    return true;
}

/* The last result of what was sent, for the caller to clear; or NULL. */
static PGresult *receive(struct db *db, bool was_sent)
{
    PGresult *last = NULL;

    if (!was_sent)
        lose_connection(db, PQerrorMessage(db->handle));
    for (PGresult *result; db->handle && await_result(db) && (result = PQgetResult(db->handle));) {
        const char *state = PQresultErrorField(result, PG_DIAG_SQLSTATE);

        if (PQresultStatus(result) == PGRES_FATAL_ERROR)
            fail(db, is_permanent(state) ? DB_PERMANENT : DB_TEMPORARY,
                 PQresultErrorMessage(result));
        PQclear(last);
        last = result;
    }
    return last;
}

static void execute(struct db *db, const char *sql)
{
    if (!db->failure)
        PQclear(receive(db, PQsendQuery(db->handle, sql)));
}

static bool translate(struct db *db, struct buffer *out, const char *sql)
{
    sql_for_postgresql(out, sql);
    if (out->failed)
        db_fail(db, DB_TEMPORARY, "out of memory");
    return !out->failed;
}

static void change_schema(struct db *db, const char *statements)
{
    struct buffer sql = {0};

    execute(db, "SET LOCAL statement_timeout = 0");
    if (translate(db, &sql, statements))
        execute(db, sql.data);
    buffer_free(&sql);
}

static PGresult *send_query(struct db *db, const char *sql, const struct db_value *values,
                            int count)
{
    static const Oid oids[] = {[DB_INTEGER] = 20, [DB_REAL] = 701, [DB_TEXT] = 25, [DB_BLOB] = 17};
    char numbers[DB_VALUES_MAX][32];
    const char *bytes[DB_VALUES_MAX];
    Oid types[DB_VALUES_MAX];
    int sizes[DB_VALUES_MAX];
    int is_binary[DB_VALUES_MAX];

    for (int i = 0; i < count; i++) {
        types[i] = oids[values[i].type];
        sizes[i] = (int)values[i].size;
        is_binary[i] = values[i].type == DB_BLOB;
        bytes[i] = numbers[i];
        if (values[i].type == DB_INTEGER)
            snprintf(numbers[i], sizeof numbers[i], "%" PRId64, values[i].integer);
        else if (values[i].type == DB_REAL)
            snprintf(numbers[i], sizeof numbers[i], "%.17g", values[i].real);
        else
            bytes[i] = values[i].bytes;
    }
    return receive(db,
                   PQsendQueryParams(db->handle, sql, count, types, bytes, sizes, is_binary, 0));
}

static struct db_rows *query(struct db *db, const char *portable, const struct db_value *values,
                             int count)
{
    struct buffer sql = {0};
    PGresult *result =
        translate(db, &sql, portable) ? send_query(db, sql.data, values, count) : NULL;
    struct postgresql_rows *rows = malloc(sizeof *rows);
    unsigned char **blobs = calloc((size_t)PQnfields(result) + 1, sizeof *blobs);

    buffer_free(&sql);
    if (rows && blobs) {
        *rows = (struct postgresql_rows){{&db_postgresql}, result, -1, blobs};
        return &rows->base;
    }
    db_fail(db, DB_TEMPORARY, "out of memory");
    PQclear(result);
    free(rows);
    free(blobs);
    return NULL;
}

static bool next(struct db *db, struct db_rows *base)
{
    struct postgresql_rows *rows = (struct postgresql_rows *)base;

    (void)db;
    return ++rows->row < PQntuples(rows->result);
}

static void finish(struct db_rows *base)
{
    struct postgresql_rows *rows = (struct postgresql_rows *)base;

    for (int i = 0; i < PQnfields(rows->result); i++)
        PQfreemem(rows->blobs[i]);
    PQclear(rows->result);
    free(rows->blobs);
    free(rows);
}

static const char *column_text(struct db_rows *base, int column)
{
    const struct postgresql_rows *rows = (const struct postgresql_rows *)base;

    if (PQgetisnull(rows->result, rows->row, column))
        return NULL;
    return PQgetvalue(rows->result, rows->row, column);
}

/* A condition comes as "t" or "f", where SQLite gives 1 or 0. */
static int64_t column_integer(struct db_rows *rows, int column)
{
    const char *text = column_text(rows, column);

    return !text ? 0 : strcmp(text, "t") == 0 ? 1 : strtoll(text, NULL, 10);
}

static double column_real(struct db_rows *rows, int column)
{
    const char *text = column_text(rows, column);

    return text ? strtod(text, NULL) : 0;
}

static const void *column_blob(struct db_rows *base, int column, size_t *size)
{
    unsigned char **blob = &((struct postgresql_rows *)base)->blobs[column];
    const char *text = column_text(base, column);

    *size = 0;
    PQfreemem(*blob);
    *blob = text ? PQunescapeBytea((const unsigned char *)text, size) : NULL;
    return *size ? *blob : NULL;
}

/* The URI comes last, so that what it says overrides the rest. */
static void open_connection(struct db *db)
{
    static const char *const keys[] = {"connect_timeout", "client_encoding", "application_name",
                                       "keepalives_idle", "dbname",          NULL};
    const char *const values[] = {"3", "UTF8", "boomd", "30", db->location, NULL};

    db->handle = PQconnectdbParams(keys, values, true);
    if (PQstatus(db->handle) != CONNECTION_OK || PQsetnonblocking(db->handle, true) != 0)
        lose_connection(db, PQerrorMessage(db->handle));
    execute(db, SESSION_SETTINGS);
    if (db->failure)
        disconnect(db);
}

/* Reads what an idle connection was sent, which shows whether the server has closed it. */
static bool is_connected(struct db *db)
{
    struct pollfd socket = {PQsocket(db->handle), POLLIN, 0};

    while (poll(&socket, 1, 0) > 0)
        if (!PQconsumeInput(db->handle))
            return false;
    return PQstatus(db->handle) == CONNECTION_OK;
}

/*
 * After a slow failure it fails at once for as long again, so that a queue does not time out
 * singly.
 */
static void reconnect(struct db *db)
{
    int64_t start = clock_ms();

    disconnect(db);
    if (start < db->reconnect_at) {
        db->failure = DB_TEMPORARY; /* with the same error */
        return;
    }
    open_connection(db);
    if (db->failure)
        db->reconnect_at = 2 * clock_ms() - start;
}

static void begin(struct db *db, bool writes)
{
    if (!is_connected(db))
        reconnect(db);
    /* A writer must see all that was committed while it waited for the lock. */
    execute(db, writes ? "BEGIN ISOLATION LEVEL READ COMMITTED;" TAKE_WRITE_LOCK
                       : "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
}

static void end(struct db *db)
{
    execute(db, "COMMIT");
    if (db->handle && PQtransactionStatus(db->handle) != PQTRANS_IDLE)
        PQclear(receive(db, PQsendQuery(db->handle, "ROLLBACK")));
}

static bool has_version(struct db *db)
{
    return db_run(db, "SELECT to_regclass('schema_version') IS NOT NULL", "");
}

static int64_t version(struct db *db)
{
    return has_version(db) ? db_run(db, "SELECT version FROM schema_version", "") : 0;
}

static void set_version(struct db *db, int number)
{
    execute(db, "CREATE TABLE IF NOT EXISTS schema_version (version BIGINT NOT NULL);"
                "DELETE FROM schema_version");
    db_run(db, "INSERT INTO schema_version (version) VALUES (?)", "i", number);
}

static void connect_and_inspect(struct db *db, bool verify)
{
    if (!verify)
        return; /* the first transaction connects */
    open_connection(db);
    if (db_run(db, "SELECT count(*) FROM pg_tables WHERE schemaname = current_schema()", "") > 0 &&
        !has_version(db))
        db_fail(db, DB_PERMANENT, "this database is not boomd's");
}

const struct db_engine db_postgresql = {
    .connect = connect_and_inspect,
    .close = disconnect,
    .begin = begin,
    .end = end,
    .version = version,
    .set_version = set_version,
    .change_schema = change_schema,
    .query = query,
    .next = next,
    .finish = finish,
    .integer = column_integer,
    .real = column_real,
    .text = column_text,
    .blob = column_blob,
};

void db_notify(struct db *db, const char *channel, const char *payload)
{
    if (db->engine == &db_postgresql)
        db_run(db, "SELECT pg_notify(?, ?)", "tt", channel, payload);
}

int db_listen(struct db *db, const char *channel)
{
    char sql[128];

    if (db->engine != &db_postgresql)
        return -1;
    snprintf(sql, sizeof sql, "LISTEN \"%s\"", channel);
    db_begin(db, false);
    execute(db, sql);
    return db_end(db) ? PQsocket(db->handle) : -1;
}

bool db_next_notification(struct db *db, char *payload, size_t size)
{
    if (!is_connected(db))
        db_fail(db, DB_TEMPORARY, "the connection was lost");

    PGnotify *notification = PQnotifies(db->handle);

    if (!notification)
        return false;
    text_copy(payload, size, notification->extra);
    PQfreemem(notification);
    return true;
}

#else

static void refuse(struct db *db, bool verify)
{
    (void)verify;
    db_fail(db, DB_PERMANENT, DB_NO_POSTGRESQL);
}

static void close_nothing(struct db *db)
{
    (void)db;
}

const struct db_engine db_postgresql = {.connect = refuse, .close = close_nothing};

void db_notify(struct db *db, const char *channel, const char *payload)
{
    (void)db;
    (void)channel;
    (void)payload;
}

int db_listen(struct db *db, const char *channel)
{
    (void)db;
    (void)channel;
    return -1;
}

bool db_next_notification(struct db *db, char *payload, size_t size)
{
    (void)db;
    text_copy(payload, size, "");
    return false;
}

#endif
