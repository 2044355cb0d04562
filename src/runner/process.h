/*
 * Runs a shell command so that nothing it starts outlives this process.
 *
 * Each command runs under a supervisor: a small process in a group of its own, which holds
 * one end of a socket. When the shell exits, or the caller's end closes for any reason (SIGKILL
 * too), the supervisor kills the shell's process group. On Linux it also inherits, and kills,
 * descendants that left the group.
 */
#ifndef BOOM_RUNNER_PROCESS_H
#define BOOM_RUNNER_PROCESS_H

#include <poll.h>
#include <stdbool.h>
#include <sys/types.h>

#include "base/buffer.h"
#include "base/error.h"

enum {
    PROCESS_TAIL_MAX = 512,
    PROCESS_BACKLOG_MAX = 128 * 1024, /* past this, a command that does not read is sent no more */
    PROCESS_STATUS_SIZE = 96,
};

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
    struct buffer backlog; /* for its stdin */
    bool input_ended;
    char tail[PROCESS_TAIL_MAX + 1]; /* the end of its stderr */
};

/* From then on this process ignores SIGPIPE. */
bool process_start(struct process *process, const char *command, struct error *error);

/*
 * Kills whatever still runs, and waits until it is gone. What it wrote can still be read. Returns
 * the shell's status as waitpid() gives it, or -1 if that is not known.
 */
int process_end(struct process *process);

/* Ends it, and frees everything. */
void process_close(struct process *process);

/* Puts a status into words that follow "it", such as "ended with status 3". Returns `out`. */
const char *process_status_text(int status, char out[PROCESS_STATUS_SIZE]);

/* None of the rest waits for the command. */

/* Says what to poll for, by stream. */
void process_watch(const struct process *process, struct pollfd fds[PROCESS_STREAMS]);

/* Writes to its stdin, and keeps what does not fit for process_flush(). */
void process_send(struct process *process, const char *bytes, size_t count);
void process_flush(struct process *process);

/* Closes its stdin, once all has been sent. */
void process_end_input(struct process *process);

/* Reads from a stream, and returns how many bytes came. A stream that has ended is closed. */
size_t process_receive(struct process *process, enum process_stream stream, char *out, size_t size);

/* Reads some stderr into `tail`, and to `copy_to` unless that is -1. Returns whether any came. */
bool process_read_stderr(struct process *process, int copy_to);

void process_add_to_tail(struct process *process, const char *bytes, size_t count);

#endif
