#include "app/boomd/handover.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/fd.h"
#include "base/file.h"
#include "base/text.h"
#include "server/server.h"
#include "server/ssh/child_process.h"

extern char **environ; /* NOLINT(readability-redundant-declaration): not every unistd.h has it */

enum { HANDOVER_VERSION = 1, OPTION_SIZE = 32 + 12 * HANDOVER_FDS };

void handover_begin(struct handover *handover, char **arguments)
{
    *handover = (struct handover){.arguments = arguments};
    for (int i = 0; i < HANDOVER_FDS; i++)
        handover->fds[i] = -1;
}

bool handover_take(struct handover *handover, const char *value, struct error *error)
{
    char *next;
    bool ok = strtol(value, &next, 10) == HANDOVER_VERSION;

    for (int i = 0; i < HANDOVER_FDS && *next == ',' && ok; i++) {
        handover->fds[i] = (int)strtol(next + 1, &next, 10);
        ok = handover->fds[i] == -1 || fcntl(handover->fds[i], F_GETFD) >= 0;
    }
    if (!ok || *next || handover->fds[FD_FIRST_PORT] < 0)
        return error_set(error, "--" HANDOVER_OPTION ": this boomd cannot take over from that one");
    handover->taken = true;
    /* If that folder is closed to the server's user, a relative path must not name another file. */
    return fchdir(handover->fds[FD_START_FOLDER]) == 0 || chdir("/") == 0 ||
           error_system(error, "/");
}

/* As a shell finds it. A link is not resolved, for an upgrade may point it elsewhere. */
static void find_program(const struct handover *handover, char path[FILE_PATH_SIZE])
{
    const char *name = handover->arguments[0] ? handover->arguments[0] : "boomd";
    const char *folders = strchr(name, '/') ? NULL : getenv("PATH");

    while (folders && *folders) {
        int length = (int)strcspn(folders, ":");

        snprintf(path, FILE_PATH_SIZE, "%.*s/%s", length, folders, name);
        if (faccessat(handover->fds[FD_START_FOLDER], path, X_OK, 0) == 0)
            return;
        folders += length + (folders[length] == ':');
    }
    text_copy(path, FILE_PATH_SIZE, name);
}

void handover_open_program(struct handover *handover)
{
    char path[FILE_PATH_SIZE];

    handover->fds[FD_START_FOLDER] = open(".", O_RDONLY | O_DIRECTORY);
    find_program(handover, path);
    handover->fds[FD_PROGRAM] = open(path, O_RDONLY);
    handover->fds[FD_PROGRAM_FOLDER] = open(dirname(path), O_RDONLY | O_DIRECTORY);
}

int handover_open_installed(const struct handover *handover, struct error *error)
{
    char path[FILE_PATH_SIZE];

    find_program(handover, path);

    int program = openat(handover->fds[FD_START_FOLDER], path, O_RDONLY | O_NONBLOCK);

    if (program < 0 && errno != ENOENT)
        program = openat(handover->fds[FD_PROGRAM_FOLDER], basename(path), O_RDONLY | O_NONBLOCK);
    if (program < 0)
        error_system(error, "%s", path);
    return program;
}

/* A command line that is ready before fork(), after which a thread's lock may be held for ever. */
struct command_line {
    char **words;
    char option[OPTION_SIZE];
};

static bool build_line(struct command_line *line, const struct handover *handover, char *last)
{
    static const char prefix[] = "--" HANDOVER_OPTION "=";
    int length = snprintf(line->option, OPTION_SIZE, "%s%d", prefix, HANDOVER_VERSION);
    size_t count = 0;

    for (int i = 0; i < HANDOVER_FDS; i++)
        length += snprintf(line->option + length, (size_t)(OPTION_SIZE - length), ",%d",
                           handover->fds[i]);
    while (handover->arguments[count])
        count++;
    line->words = calloc(count + 3, sizeof *line->words);
    if (!line->words)
        return false;
    count = 0;
    for (char **word = handover->arguments; *word; word++)
        if (strncmp(*word, prefix, strlen(prefix)) != 0 && strcmp(*word, "--") != 0)
            line->words[count++] = *word;
    line->words[count++] = line->option;
    line->words[count] = last;
    return true;
}

static void run_line(const struct command_line *line, const struct handover *handover)
{
    child_keep_only(handover->fds, HANDOVER_FDS);
    fexecve(handover->fds[FD_PROGRAM], line->words, environ);
}

static _Noreturn void run_check(const struct command_line *line, struct handover *next, int output)
{
    static const char failure[] = "the installed file cannot be run";

    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    signal(SIGCHLD, SIG_DFL);
    alarm(UPGRADE_CHECK_SECONDS);
    run_line(line, next);
    file_write_all(STDERR_FILENO, failure, strlen(failure));
    _exit(STATUS_FAILED);
}

int handover_check(const struct handover *handover, int program, struct error *error)
{
    struct handover next = *handover;
    struct command_line line;
    char check[] = "--check-config";
    int ends[2] = {-1, -1};
    pid_t child = -1;

    next.fds[FD_PROGRAM] = program;
    if (build_line(&line, &next, check) && socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0)
        child = fork();
    if (child == 0)
        run_check(&line, &next, ends[1]);
    if (child < 0) {
        error_system(error, "cannot start a process");
        fd_close(&ends[0]);
    }
    fd_close(&ends[1]);
    free(line.words);
    return ends[0];
}

static void replace_process(const struct handover *next, struct error *error)
{
    struct command_line line;

    if (build_line(&line, next, NULL))
        run_line(&line, next);
    error_system(error, "cannot run the program");
    free(line.words);
}

void handover_run(const struct handover *handover, int program, struct error *error)
{
    struct handover next = *handover;

    next.fds[FD_OLD_PROGRAM] = handover->fds[FD_PROGRAM];
    next.fds[FD_PROGRAM] = program;
    replace_process(&next, error);
}

void handover_go_back(const struct handover *handover, struct error *error)
{
    struct handover next = *handover;

    next.fds[FD_PROGRAM] = handover->fds[FD_OLD_PROGRAM];
    next.fds[FD_OLD_PROGRAM] = -1;
    replace_process(&next, error);
}
