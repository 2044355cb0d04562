/*
 * The process that clients are forked from. It starts before the host key or the database is read,
 * so neither is ever in a client's memory; and what it loads first, all clients share.
 */
#ifndef BOOM_SERVER_SSH_SPAWNER_H
#define BOOM_SERVER_SSH_SPAWNER_H

#include <stdbool.h>
#include <sys/types.h>

#include "base/error.h"
#include "proto/request.h"
#include "proto/ssh_command.h"
#include "server/ssh/client_pty.h"

enum {
    SPAWNER_TERM_SIZE = 64,
    STATUS_OUTDATED = 75, /* a client's status after an upgrade: its relay starts another */
};

struct spawn_request {
    char term[SPAWNER_TERM_SIZE]; /* a stranger's text */
    struct window_size size;
    struct ssh_command ssh_command;
};

struct client_launcher {
    void *context;
    bool keep_log; /* stderr stays the server's, for debugging; otherwise it is the terminal */

    /* Runs once, in the spawner. */
    void (*preload)(void *context);

    /* Runs in a new process with a terminal, and owns `hub`. Returns the player's exit status. */
    int (*run)(void *context, const struct spawn_request *request, int hub);
};

/*
 * Forks the spawner, which takes requests from the socket `requests`. Returns its pid, or -1.
 *
 * After shutdown() of `control` it takes no more, and ends with its last client; after end of file
 * on `lifeline` it gives them only a moment. In turn `control` reads end of file once it takes
 * none.
 */
pid_t spawner_start(const struct client_launcher *launcher, int requests, int lifeline,
                    int *control, struct error *error);

/* A running client, as its relay holds it. Closing `status_fd` hangs up on it. */
struct client_process {
    int pty;       /* non-blocking */
    int status_fd; /* tells how it ended */
};

/* Has a client started, for the ssh line's `command` and with a copy of `hub`. It waits. */
bool spawner_spawn(int spawner, const struct spawn_request *request, const char *command, int hub,
                   struct client_process *client, struct error *error);

/* Sets the size of a client's terminal, to the nearest that makes sense. */
void spawner_resize(const struct client_process *client, struct window_size size);

/* Closes both descriptors. Returns the client's status, or -1 if it was killed. */
int spawner_release(struct client_process *client);

#endif
