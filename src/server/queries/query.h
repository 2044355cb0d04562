/*
 * Runs a database query for a client or a text command, and brings the answer back to it. Each kind
 * of query is a struct, a query_type and a function that submits it: see player_queries.c.
 */
#ifndef BOOM_SERVER_QUERIES_QUERY_H
#define BOOM_SERVER_QUERIES_QUERY_H

#include "server/connection.h"

/* Who is asking. Unless its connection has ended, it gets one answer or one refusal. */
struct requester {
    struct connection *connection;
    char key[FINGERPRINT_SIZE]; /* whose record is its own; empty for a guest */
    enum request_type request;  /* what a client sent */
    bool json;                  /* what a text command prints */
    void (*refuse)(const struct requester *requester, const char *why);
};

/* The first member of a struct with a query's arguments and results. */
struct query {
    struct job job;
    const struct query_type *type;
    struct requester requester;
    const char *refusal;
    unsigned reloads; /* enum reload_part: what it has changed */
};

struct query_type {
    size_t size; /* of the whole struct */
    bool writes;
    /* On the worker's thread, so it may not use the connection. Returns NULL, or why it refuses. */
    const char *(*run)(struct db *db, struct query *query);
    /* Optional: after it has succeeded. The connection is NULL if it has ended. */
    void (*committed)(struct server *server, const struct query *query);
    /* After that and any reload, even a failed one, if the connection is still there. */
    void (*answer)(const struct query *query);
    /* Optional: frees what the results point to. */
    void (*release)(struct query *query);
};

/* Queues a copy of a query whose type, requester and arguments are set. It may refuse at once. */
void query_submit(const struct query *query);

/*
 * For a `run` that has changed what servers keep in memory. The answer is given from a later copy
 * of the query, so its type may have no `release`.
 */
void query_note_change(struct db *db, struct query *query, unsigned reloads);

/* The refusal for a requester who has no record. */
const char *query_why_no_record(const struct query *query);

#endif
