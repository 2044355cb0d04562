/* The process that accepts connections, applies the limits, and forks a relay for each. */
#ifndef BOOM_SERVER_SSH_LISTENER_H
#define BOOM_SERVER_SSH_LISTENER_H

#include <stdbool.h>
#include <sys/types.h>

#include "base/error.h"
#include "server/config/server_config.h"
#include "server/ssh/listen_sockets.h"
#include "server/ssh/relay_fds.h"

struct listener_fds {
    struct relay_fds relay;
    int spawner_control; /* reads end of file if the spawner dies */
    int lifeline;        /* reads end of file when the server stops, and then so do the relays */
};

/*
 * Forks the listener, and waits until it has the host keys, which no other process reads. Returns
 * its pid, or -1.
 *
 * Once `control` is closed it accepts no more, and ends with its last relay. In turn `control`
 * reads end of file if the listener or the spawner dies.
 */
pid_t listener_start(const struct server_config *config, const struct ports *ports,
                     const struct listener_fds *fds, int *control, struct error *error);

/* New settings, for the connections to come. */
void listener_send_config(int control, const struct server_config *config);

/* Every banned network, each followed by a newline. */
void listener_send_bans(int control, const char *networks);

#endif
