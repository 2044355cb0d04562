/* The process that speaks SSH on one connection. It alone tells the hub who the player is. */
#ifndef BOOM_SERVER_SSH_RELAY_H
#define BOOM_SERVER_SSH_RELAY_H

#include "server/config/server_config.h"
#include "server/ssh/libssh.h"
#include "server/ssh/relay_fds.h"

struct relay_setup {
    const struct server_config *config;
    ssh_bind host;
    struct relay_fds relay_fds;
    /*
     * A socket to the listener. The relay sends its pid whenever the SSH client asks for a client
     * or a command: until the first, the listener may kill it. Its end means that the server is
     * stopping.
     */
    int listener;
};

/* Serves the connection to its end. Call it in a new process, which it confines. */
void relay_run(const struct relay_setup *setup, int fd, const char *address);

#endif
