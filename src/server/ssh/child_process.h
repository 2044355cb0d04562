/* Forks the server's child processes, watches their signals and reaps them. */
#ifndef BOOM_SERVER_SSH_CHILD_PROCESS_H
#define BOOM_SERVER_SSH_CHILD_PROCESS_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#include "base/clock.h"

/*
 * Forks a child that `ps` calls `name`, and that has no descriptor but the standard three and those
 * in `keep`. The child ignores the signals that a terminal or `kill` sends to a whole group, for
 * it is the hub that says when to stop. Returns as fork() does.
 */
pid_t child_fork(const char *name, const int *keep, int keep_count);

/*
 * Has this process and all that it starts give way to the hub, so that a server with too many
 * players draws fewer frames and its games keep their speed. They also leave the hub's session, for
 * Linux may share the processor out by session first; so they must start no session of their own.
 */
void child_yield_to_hub(void);

/* Sets what `ps` calls this process, where the system can. */
void child_set_name(const char *name);

/* Closes every descriptor but the standard three and those in `keep`. */
void child_keep_only(const int *keep, int keep_count);

/* Returns a descriptor that is readable after each such signal, or -1. Once for each process. */
int child_watch_signal(int number);

/* Empties that descriptor. */
void child_clear_signal(int fd);

/*
 * Collects a child that has ended, and logs it as a `role` if it crashed. Returns its pid, or 0 if
 * none has ended yet, or -1 if there is no child left.
 */
pid_t child_reap(const char *role);

/* Collects children until none is left, or for `timeout_ms`. `signals` watches SIGCHLD. */
void child_await_all(const char *role, int signals, int timeout_ms,
                     void (*ended)(void *context, pid_t child), void *context);

/* The timeout that makes poll() return by `deadline_ms`, which may be TIME_NEVER. */
int poll_timeout(int64_t deadline_ms);

#endif
