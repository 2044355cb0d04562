/*
 * A connection to a hub on another machine, through ssh: the player's end of
 * proto/protocol_filter.h. It measures the round trip, notices a dead link, and adds the server's
 * maps and rule sets to a catalog.
 */
#ifndef BOOM_CLIENT_SERVER_LINK_H
#define BOOM_CLIENT_SERVER_LINK_H

#include "client/ssh_process.h"
#include "proto/hub_client.h"

enum server_link_result {
    SERVER_LINK_OPEN,
    SERVER_LINK_UNREACHABLE,    /* ssh, or the server behind it, failed: a later try may not */
    SERVER_LINK_OTHER_PROTOCOL, /* the server is of another release */
    SERVER_LINK_NO_PROTOCOL,    /* it is of release 1.0 */
    SERVER_LINK_FAILED,
};

enum { SERVER_LINK_PINGS = 8 };

struct server_link {
    struct hub_client client; /* closing it ends ssh */

    bool lost;                 /* it ended with no goodbye */
    char room[ROOM_CODE_SIZE]; /* of the shared room that the player is in, or empty */
    bool watching;             /* with no wish for a seat there */

    /* Private. */
    struct ssh_process ssh;
    struct hub_client *socket;
    struct catalog *catalog;
    int64_t ping_at, unanswered_since;
    int pongs, round_trips[SERVER_LINK_PINGS];
};

/* Connects, which takes as long as ssh's questions do. `token` is that of struct greeting. */
enum server_link_result server_link_open(struct server_link *link, const struct ssh_target *target,
                                         const char *token, struct catalog *catalog,
                                         struct error *error);

#endif
