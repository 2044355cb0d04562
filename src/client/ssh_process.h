/*
 * Runs the system's `ssh`, or the shell command in $BOOM_SSH, so that the player's keys, agent,
 * known hosts and ~/.ssh/config apply. It asks its questions on /dev/tty, so start it while the
 * terminal is in its ordinary state.
 */
#ifndef BOOM_CLIENT_SSH_PROCESS_H
#define BOOM_CLIENT_SSH_PROCESS_H

#include <sys/types.h>

#include "proto/ssh_target.h"

enum { SSH_STATUS_FAILED = 255 }; /* ssh's own failure; any other status is the server's */

struct ssh_process {
    pid_t pid;
    int stream; /* a socket to the remote command; set it to -1 if something else will close it */

    /*
     * A server can write to ssh's stderr, so that is read here and cleaned. What ssh itself says is
     * printed while ssh_process_await() waits. The last line of either is kept.
     */
    int errors;
    struct error last_line;

    /* Private. */
    char line[512];
    size_t length;
};

/* Runs `command` on a server, with no terminal. `options` are more words for ssh, up to a NULL. */
bool ssh_process_start(struct ssh_process *ssh, const struct ssh_target *target,
                       const char *const *options, const char *command, struct error *error);

/* Waits until `stream` has bytes or has ended. There is no limit: ssh may be asking a question. */
void ssh_process_await(struct ssh_process *ssh);

/* Closes the stream, gives ssh `wait_ms` to finish, and else ends it. Returns its exit status. */
int ssh_process_end(struct ssh_process *ssh, int wait_ms);

/* Runs `ssh -t` on this terminal until it ends. Returns its exit status, or -1. */
int ssh_process_run_terminal(const struct ssh_target *target, const char *command,
                             struct error *error);

#endif
