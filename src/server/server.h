/*
 * The hub's process: one event loop for rooms, text commands and the database. Whoever can connect
 * to its socket is believed about who is playing (see struct greeting), and about nothing else.
 */
#ifndef BOOM_SERVER_SERVER_H
#define BOOM_SERVER_SERVER_H

#include <stdbool.h>

#include "base/error.h"
#include "content/catalog.h"
#include "server/config/server_config.h"

#define UPGRADE_READY "ready to take over\n"

enum { UPGRADE_CHECK_SECONDS = 10 };

struct server_options {
    const struct server_config *config; /* copied */
    const struct catalog *catalog;
    const char *database; /* its path; the file is made if it is missing */
    int stop_fd;          /* the server stops when this reads end of file; or -1 */
    bool is_upgrade;      /* the saved rooms' people are still connected */

    /* Two ways in, each -1 if unused. A stream that comes by either begins with a greeting. */
    int hub_accept; /* a datagram socket, for proto/relay_report.h */
    int socket;     /* a listening one */
    int metrics;    /* a listening TCP socket, or -1 */

    const char *cluster_address; /* at which other nodes reach this one; NULL if there are none */
    int cluster;                 /* if it is set, the socket that listens there */

    /* Each is optional. */
    void *context;
    /* On SIGHUP: reads the settings anew. If it fails, that is logged and the old ones stay. */
    bool (*reload)(void *context, struct server_config *config, struct error *error);
    /* Whether a key is in the file `members`. It is needed if that is set. */
    bool (*is_member)(void *context, const char *key);
    /*
     * At the start and on each change: every banned address, as address_network() writes it, each
     * followed by a newline. The hub turns them away too, so a listener need not.
     */
    void (*bans_changed)(void *context, const char *networks);
    /*
     * On SIGUSR2: has the installed program check that it could take over. Returns a socket with
     * what that prints, which ends in UPGRADE_READY if it could; or -1.
     */
    int (*check_upgrade)(void *context, struct error *error);
    /* It could, and clients are about to be told to start again. server_run() then returns. */
    void (*hand_over)(void *context);
};

struct server;

/* Gets ready to serve, signals included. Fails if the database is damaged or too new. */
struct server *server_open(const struct server_options *options, struct error *error);

/*
 * Serves until SIGTERM, SIGINT or end of file on `stop_fd`; then saves the rooms, says goodbye,
 * finishes its writes and frees the server. It handles those signals, SIGHUP, SIGUSR2 and SIGPIPE.
 */
bool server_run(struct server *server, struct error *error);

#endif
