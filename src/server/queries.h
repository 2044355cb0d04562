/* Questions for the database, which clients and text commands both ask. */
#ifndef BOOM_SERVER_QUERIES_H
#define BOOM_SERVER_QUERIES_H

#include "server/connection.h"

#define LOOKUP_NO_RECORDS "The server cannot reach its records just now. Try again in a while."

enum lookup_kind {
    LOOKUP_LEADERS,
    LOOKUP_PROFILE, /* of `name` or, if that is empty, one's own with its replays */
    LOOKUP_REPLAY,  /* `id`, or 0 for one's latest */
    LOOKUP_FORGET,  /* deletes one's record */
};

struct lookup {
    enum lookup_kind kind;
    char name[PLAYER_NAME_SIZE];
    uint32_t id;
    int tag; /* for the asker's own use */
    /* Called once, perhaps at once, unless the connection has ended. `error` is NULL on success. */
    void (*answer)(struct connection *connection, const struct lookup *lookup, const char *error);

    struct leaderboard leaders;
    struct profile profile;
    struct buffer replay;
};

/* Copies a lookup whose first group is filled in, and asks it on behalf of `key`. */
void lookup_ask(struct connection *connection, const char *key, const struct lookup *lookup);

#endif
