/* The descriptors that a relay inherits. Its sandbox lets it connect to nothing else. */
#ifndef BOOM_SERVER_SSH_RELAY_FDS_H
#define BOOM_SERVER_SSH_RELAY_FDS_H

#include "server/ssh/terminal_reset.h"

struct relay_fds {
    int hub_accept; /* takes reports for the hub, new streams among them */
    int spawner;    /* takes spawn requests */
    struct reset_sequences reset;
};

#endif
