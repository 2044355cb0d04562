/* Opens a database: picks its engine, and migrates its schema. */
#include "server/records/db.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "server/records/db_engine.h"
#include "server/records/schema.h"

/* After a failure it is the latest, so that no step is tried. */
static int schema_version(struct db *db)
{
    int64_t version = db->failure ? 0 : db->engine->version(db);

    if (version < 0 || version > migration_count)
        db_fail(db, DB_PERMANENT, "this database was made by a newer boomd");
    return db->failure ? migration_count : (int)version;
}

static void apply(struct db *db, const struct migration *step)
{
    const char *own = db->engine == &db_sqlite ? step->sqlite : step->postgresql;

    if (step->sql && !db->failure)
        db->engine->change_schema(db, step->sql);
    if (own && !db->failure)
        db->engine->change_schema(db, own);
    if (step->convert && !db->failure)
        step->convert(db);
}

/* The version is read again as the only writer, for another node may be starting too. */
static void migrate(struct db *db)
{
    if (schema_version(db) == migration_count)
        return;
    db->migrating = true;
    db_begin(db, true);
    for (int step = schema_version(db); step < migration_count; step++)
        apply(db, &migrations[step]);
    if (!db->failure)
        db->engine->set_version(db, migration_count);
    db_end(db);
    db->migrating = false;
}

static struct db *open_location(const char *location, bool is_first, struct error *error)
{
    struct db *db = calloc(1, sizeof *db);

    if (!db) {
        error_system(error, "cannot open the database");
        return NULL;
    }
    db->engine = strstr(location, "://") ? &db_postgresql : &db_sqlite;
    db->name = db->engine == &db_sqlite ? db->location : "PostgreSQL";
    text_copy(db->location, sizeof db->location, location);
    db->engine->connect(db, is_first);
    if (is_first)
        migrate(db);
    if (!db->failure)
        return db;
    *error = db->error;
    db_close(db);
    return NULL;
}

struct db *db_open(const char *location, struct error *error)
{
    return open_location(location, true, error);
}

struct db *db_open_another(const struct db *db, struct error *error)
{
    return open_location(db->location, false, error);
}

void db_close(struct db *db)
{
    if (db)
        db->engine->close(db);
    free(db);
}
