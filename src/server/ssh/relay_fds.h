/* The descriptors that a relay inherits. Its sandbox lets it connect to nothing else. */
#ifndef BOOM_SERVER_SSH_RELAY_FDS_H
#define BOOM_SERVER_SSH_RELAY_FDS_H

#include "base/error.h"
#include "proto/request.h"

struct relay_fds {
    int hub_accept;    /* passes new connections to the hub */
    int spawner;       /* takes spawn requests */
    const char *reset; /* gives a terminal back after its client was killed */
};

/* Returns a socket on which the hub has been told who is here and for what `command`, or -1. */
int relay_connect_hub(const struct relay_fds *relay_fds, const struct greeting *who,
                      const char *command, struct error *error);

#endif
