#include "client/ssh_process.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/clock.h"
#include "base/fd.h"
#include "base/text.h"

/* NOLINTNEXTLINE(readability-redundant-declaration): POSIX has no header declare it */
extern char **environ;

enum { MAX_WORDS = 32, EXIT_POLL_MS = 10, LAST_READS = 64 };

struct command_line {
    const char *words[MAX_WORDS + 1];
    int count;
    struct buffer script;
    char port[8];
    char destination[2 * SSH_TARGET_SIZE];
};

static void add_words(struct command_line *line, const char *const *words)
{
    for (; *words; words++) {
        assert(line->count < MAX_WORDS);
        line->words[line->count++] = *words;
    }
}

#define ADD(line, ...) add_words(line, (const char *const[]){__VA_ARGS__, NULL})

/* The words that follow reach the shell as arguments, and are never read as its script. */
static void add_program(struct command_line *line)
{
    const char *own = getenv("BOOM_SSH");

    if (!own || !*own) {
        ADD(line, "ssh");
        return;
    }
    buffer_printf(&line->script, "%s \"$@\"", own);
    ADD(line, "/bin/sh", "-c", line->script.data, "BOOM_SSH");
}

static void add_target(struct command_line *line, const struct ssh_target *target,
                       const char *command)
{
    snprintf(line->port, sizeof line->port, "%d", target->port);
    snprintf(line->destination, sizeof line->destination, "%s@%s", target->user, target->host);
    if (target->port)
        ADD(line, "-p", line->port);
    ADD(line, "--", line->destination);
    if (*command)
        ADD(line, command);
}

/* Frees the line. Returns the pid, or -1. */
static pid_t spawn(struct command_line *line, const posix_spawn_file_actions_t *actions,
                   struct error *error)
{
    pid_t pid = -1;

    errno = line->script.failed ? ENOMEM
                                : posix_spawnp(&pid, line->words[0], actions, NULL,
                                               (char *const *)line->words, environ);
    if (errno) {
        error_system(error, "cannot run %s (install OpenSSH's client, or set BOOM_SSH)",
                     line->words[0]);
        pid = -1;
    }
    buffer_free(&line->script);
    return pid;
}

static bool open_socket_pair(int ends[2])
{
    return socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 &&
           fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

static pid_t spawn_on(struct command_line *line, int stream, int errors, struct error *error)
{
    posix_spawn_file_actions_t actions;

    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, stream, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, stream, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);

    pid_t pid = spawn(line, &actions, error);

    posix_spawn_file_actions_destroy(&actions);
    return pid;
}

bool ssh_process_start(struct ssh_process *ssh, const struct ssh_target *target,
                       const char *const *options, const char *command, struct error *error)
{
    struct command_line line = {0};
    int stream[2] = {-1, -1}, errors[2] = {-1, -1};

    *ssh = (struct ssh_process){.pid = -1};
    if (open_socket_pair(stream) && open_socket_pair(errors) && fd_set_nonblocking(errors[0])) {
        add_program(&line);
        ADD(&line, "-T", "-o", "ConnectTimeout=15", "-o", "ServerAliveInterval=10");
        add_words(&line, options);
        add_target(&line, target, command);
        ssh->pid = spawn_on(&line, stream[1], errors[1], error);
    } else {
        error_system(error, "cannot make a socket");
    }
    fd_close(&stream[1]);
    fd_close(&errors[1]);
    if (ssh->pid < 0) {
        fd_close(&stream[0]);
        fd_close(&errors[0]);
    }
    ssh->stream = stream[0];
    ssh->errors = errors[0];
    return ssh->pid >= 0;
}

/* A boom server's complaints have a prefix. Whether to show one is for the caller to decide. */
static void end_line(struct ssh_process *ssh, bool print)
{
    char *line = ssh->line;

    line[ssh->length] = '\0';
    ssh->length = 0;
    text_clean(line, sizeof ssh->line, line, INT_MAX);
    if (strstr(line, "boom: ") == line || strstr(line, "boomd: ") == line)
        line = strchr(line, ' ') + 1;
    else if (print && *line)
        fprintf(stderr, "%s\n", line);
    if (*line)
        error_set(&ssh->last_line, "%s", line);
}

/* Returns whether there may be more to read at once. */
static bool read_errors(struct ssh_process *ssh, bool print)
{
    char bytes[1024];
    ssize_t count = ssh->errors < 0 ? -1 : read(ssh->errors, bytes, sizeof bytes);

    for (ssize_t i = 0; i < count; i++) {
        if (bytes[i] != '\n')
            ssh->line[ssh->length++] = bytes[i];
        if (bytes[i] == '\n' || ssh->length == sizeof ssh->line - 1)
            end_line(ssh, print);
    }
    if (count == 0) {
        end_line(ssh, print);
        fd_close(&ssh->errors);
    }
    return count > 0;
}

void ssh_process_await(struct ssh_process *ssh)
{
    for (;;) {
        struct pollfd watches[] = {{ssh->stream, POLLIN, 0}, {ssh->errors, POLLIN, 0}};

        poll(watches, COUNT(watches), -1);
        if (watches[1].revents)
            read_errors(ssh, true);
        else if (watches[0].revents)
            return;
    }
}

static int exit_status(int status)
{
    return WIFEXITED(status) ? WEXITSTATUS(status) : SSH_STATUS_FAILED;
}

int ssh_process_end(struct ssh_process *ssh, int wait_ms)
{
    int64_t deadline = clock_ms() + wait_ms;
    int status = 0;

    fd_close(&ssh->stream);
    while (waitpid(ssh->pid, &status, WNOHANG) == 0) {
        if (clock_ms() >= deadline)
            kill(ssh->pid, clock_ms() < deadline + 1000 ? SIGTERM : SIGKILL);
        poll(NULL, 0, EXIT_POLL_MS);
    }
    for (int i = 0; i < LAST_READS && read_errors(ssh, false); i++)
        continue;
    fd_close(&ssh->errors);
    return exit_status(status);
}

int ssh_process_run_terminal(const struct ssh_target *target, const char *command,
                             struct error *error)
{
    struct command_line line = {0};
    int status = 0;

    add_program(&line);
    ADD(&line, "-t");
    add_target(&line, target, command);

    pid_t pid = spawn(&line, NULL, error);

    if (pid < 0)
        return -1;
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    return exit_status(status);
}
