/* The nodes of a cluster, in PostgreSQL. These belong between db_begin() and db_end(). */
#ifndef BOOM_SERVER_RECORDS_NODES_H
#define BOOM_SERVER_RECORDS_NODES_H

#include "server/records/db.h"

enum { NODES_MAX = 64, NODE_ADDRESS_SIZE = 80, NODE_SECRET_SIZE = 32 };

struct node {
    int64_t id; /* above 0 */
    char address[NODE_ADDRESS_SIZE];
    uint8_t secret[NODE_SECRET_SIZE]; /* that a link to it needs */
    int64_t joined_at, seen_at;       /* milliseconds, on the database's clock */
    bool drained;
};

struct node_list {
    int count;
    struct node list[NODES_MAX];
};

/*
 * Adds a node or, if its address has one, makes it that one. Returns false if there are too many.
 */
bool nodes_join(struct db *db, struct node *node);

/* Stores a heartbeat. Returns false if the node has been removed. */
bool nodes_renew(struct db *db, const struct node *node);

/* Removes a node whose last heartbeat is at least so old. */
void nodes_remove(struct db *db, int64_t id, int age_ms);

void nodes_list(struct db *db, struct node_list *nodes);

#endif
