#include "support/database.h"

#include <stdlib.h>
#ifdef HAVE_POSTGRESQL
#include <libpq-fe.h>
#endif

#include "server/records/db.h"
#include "support/suite.h"

bool testing_postgresql(void)
{
    return getenv("BOOM_TEST_DATABASE") != NULL;
}

static void drop_tables(const char *uri)
{
#ifdef HAVE_POSTGRESQL
    PGconn *connection = PQconnectdb(uri);
    PGresult *result = PQexec(connection, "SET client_min_messages = error;"
                                          "DROP SCHEMA public CASCADE; CREATE SCHEMA public");

    ck_assert_msg(PQresultStatus(result) == PGRES_COMMAND_OK, "%s", PQerrorMessage(connection));
    PQclear(result);
    PQfinish(connection);
#else
    ck_abort_msg("this build cannot use %s", uri);
#endif
}

const char *test_database(void)
{
    static bool emptied; /* each test is a process of its own */
    const char *uri = getenv("BOOM_TEST_DATABASE");

    if (uri && !emptied)
        drop_tables(uri);
    emptied = true;
    return uri ? uri : "boom.db";
}

struct db *test_database_begin(void)
{
    struct error error;
    struct db *db = db_open(test_database(), &error);

    ck_assert_msg(db, "%s", error.text);
    db_begin(db, true);
    return db;
}

void test_database_end(struct db *db)
{
    ck_assert_msg(db_end(db), "%s", db_error(db));
    db_close(db);
}
