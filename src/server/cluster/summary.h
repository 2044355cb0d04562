/* What a node tells the others about itself: its lobby, and where to find each code and person. */
#ifndef BOOM_SERVER_CLUSTER_SUMMARY_H
#define BOOM_SERVER_CLUSTER_SUMMARY_H

#include "base/buffer.h"
#include "hub/directory.h"
#include "server/connection.h"

/* A member of a hub, or someone for whom it holds a seat. */
struct listed_person {
    struct identity identity;
    char room[ROOM_CODE_SIZE];
    /* The rest is set only if they are connected. */
    bool connected, muted;
    char key[FINGERPRINT_SIZE]; /* that they came with */
    char address[ADDRESS_SIZE];
    int64_t since; /* on this node's clock_ms() */
};

/* Zeroed, it is that of a node with nothing. */
struct summary {
    bool drained; /* it takes no rooms */
    bool moving;  /* it has given up rooms that no other has yet opened */
    struct lobby lobby;
    struct cup_list cups; /* the listed ones */
    int code_count, person_count;
    char (*codes)[ROOM_TITLE_SIZE]; /* all that can follow `join` there */
    struct listed_person *people;
};

/* Adds this node's summary, encoded, to `out`. */
void summary_write(const struct server *server, bool moving, struct buffer *out);

/* Replaces `summary`, which a failure leaves empty. */
bool summary_read(struct summary *summary, struct wire *wire);

void summary_free(struct summary *summary);

/* Who comes to a node on a link from another. */
struct arrival {
    struct request greet;
    bool has_relay;
    bool logged_in; /* on an earlier node, so the rest is known */
    struct identity identity;
    int64_t player, muted_until;
    struct ignore_list ignored;
};

enum {
    ARRIVAL_MAX = 2 * sizeof(struct greeting) + 2 * sizeof(struct ignore_list)
}; /* bytes, encoded */

struct arrival arrival_of(const struct connection *connection, bool logged_in);
void arrival_apply(const struct arrival *arrival, struct connection *connection);
void arrival_wire(struct wire *wire, struct arrival *arrival);

#endif
