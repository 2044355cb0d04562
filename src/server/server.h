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

struct server_options {
    const struct server_config *config; /* copied */
    const struct catalog *catalog;
    const char *database; /* its path; the file is made if it is missing */
    int stop_fd;          /* the server stops when this reads end of file; or -1 */

    /* Two ways in, each -1 if unused. A stream that comes by either begins with a greeting. */
    int hub_accept; /* a datagram socket: each datagram carries a stream's descriptor (SCM_RIGHTS)
                     */
    int socket;     /* a listening one */

    /* Each is optional. */
    void *context;
    /* On SIGHUP: reads the settings anew. If it fails, that is logged and the old ones stay. */
    bool (*reload)(void *context, struct server_config *config, struct error *error);
    /*
     * At the start and on each change: every banned address, as address_network() writes it, each
     * followed by a newline. The hub turns them away too, so a listener need not.
     */
    void (*bans_changed)(void *context, const char *networks);
};

struct server;

/* Gets ready to serve, signals included. Fails if the database is damaged or too new. */
struct server *server_open(const struct server_options *options, struct error *error);

/*
 * Serves until SIGTERM, SIGINT or end of file on `stop_fd`; then says goodbye to every client,
 * finishes its writes and frees the server. It handles those signals, SIGHUP and SIGPIPE itself.
 */
bool server_run(struct server *server, struct error *error);

#endif
