#include "server/records/write_ids.h"

#include <time.h>

enum { KEEP_SECONDS = 30 * 24 * 60 * 60 };

bool write_ids_claim(struct db *db, int64_t id)
{
    int64_t now = time(NULL);

    if (!db_run(db,
                "INSERT INTO write_ids (id, written_at) VALUES (?, ?)"
                " ON CONFLICT (id) DO NOTHING RETURNING 1",
                "ll", id, now))
        return false;
    /* Each new id deletes two old ones, so that no long cleanup is ever needed. */
    db_run(db,
           "DELETE FROM write_ids WHERE id IN"
           " (SELECT id FROM write_ids WHERE written_at < ? ORDER BY written_at LIMIT 2)",
           "l", now - KEEP_SECONDS);
    return true;
}
