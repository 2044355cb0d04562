#include "server/records/nodes.h"

#include <string.h>

#define NOW     "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS INTEGER)"
#define COLUMNS "id, address, secret, joined_at, seen_at, drained"

static void read_node(struct db_rows *rows, struct node *node)
{
    size_t size;
    const void *secret = db_blob(rows, 2, &size);

    *node = (struct node){.id = db_int64(rows, 0),
                          .joined_at = db_int64(rows, 3),
                          .seen_at = db_int64(rows, 4),
                          .drained = db_int64(rows, 5) != 0};
    db_text(rows, 1, node->address, sizeof node->address);
    if (size == sizeof node->secret)
        memcpy(node->secret, secret, size);
}

bool nodes_join(struct db *db, struct node *node)
{
    if (db_run(db, "SELECT count(*) FROM nodes WHERE address <> ?", "t", node->address) >=
        NODES_MAX)
        return false;

    struct db_rows *rows =
        db_query(db,
                 "INSERT INTO nodes (" COLUMNS ") VALUES (?, ?, ?, " NOW ", " NOW ", 0)"
                 " ON CONFLICT (address) DO UPDATE SET seen_at = excluded.seen_at"
                 " RETURNING " COLUMNS,
                 "ltb", node->id, node->address, node->secret, sizeof node->secret);

    while (db_row(db, rows))
        read_node(rows, node);
    return true;
}

bool nodes_renew(struct db *db, const struct node *node)
{
    return db_run(db, "UPDATE nodes SET seen_at = " NOW ", drained = ? WHERE id = ? RETURNING 1",
                  "il", (int)node->drained, node->id);
}

void nodes_remove(struct db *db, int64_t id, int age_ms)
{
    db_run(db, "DELETE FROM nodes WHERE id = ? AND seen_at <= " NOW " - ?", "li", id, age_ms);
}

void nodes_list(struct db *db, struct node_list *nodes)
{
    struct db_rows *rows =
        db_query(db, "SELECT " COLUMNS " FROM nodes ORDER BY address LIMIT ?", "i", NODES_MAX);

    for (nodes->count = 0; db_row(db, rows); nodes->count++)
        read_node(rows, &nodes->list[nodes->count]);
}
