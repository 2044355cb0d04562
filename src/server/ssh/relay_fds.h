/* What a relay has of the rest of the server. It inherits all of it, and can connect to nothing. */
#ifndef BOOM_SERVER_SSH_RELAY_FDS_H
#define BOOM_SERVER_SSH_RELAY_FDS_H

#include "base/error.h"
#include "proto/request.h"

struct relay_fds {
    int door;          /* takes connections for the hub */
    int orders;        /* the spawner's */
    const char *reset; /* gives a terminal back after its screen was killed */
};

/* Returns a socket on which the hub has been told who is here and for what `command`, or -1. */
int relay_connect_hub(const struct relay_fds *relay_fds, const struct greeting *who,
                      const char *command, struct error *error);

#endif
