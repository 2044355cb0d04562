/*
 * Runs a shell command so that nothing it starts outlives this process.
 *
 * * * * * Each command runs under a supervisor: a small process in a group of its own, which holds
 * one end of a socket. When the shell exits, or the caller's end closes for any reason (SIGKILL
 * too), the supervisor kills the shell's process group. On Linux it also inherits, and kills,
 * descendants that left the group.
 */
#ifndef BOOM_RUNNER_PROCESS_H
#define BOOM_RUNNER_PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

#include "base/error.h"

enum process_stream {
    PROCESS_STDIN,
    PROCESS_STDOUT,
    PROCESS_STDERR,
    PROCESS_EXIT_PIPE,
    PROCESS_STREAMS
};

struct process {
    pid_t supervisor; /* 0 when nothing runs */
    /*
     * Non-blocking, or -1 once closed. PROCESS_EXIT_PIPE turns readable when the command has ended.
     */
    int fds[PROCESS_STREAMS];
};

bool process_start(struct process *process, const char *command, struct error *error);

/*
 * Kills whatever still runs, and waits until it is gone. What it wrote can still be read. Returns
 * the shell's status as waitpid() gives it, or -1 if that is not known.
 */
int process_end(struct process *process);

#endif
