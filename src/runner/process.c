#include "runner/process.h"

#include <errno.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/fd.h"
#include "runner/supervisor.h"

static bool open_stream(enum process_stream stream, int *ours, int *theirs)
{
    int ends[2];

    if ((stream == PROCESS_EXIT_PIPE ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends) : pipe(ends)) != 0)
        return false;
    *ours = ends[stream == PROCESS_STDIN];
    *theirs = ends[stream != PROCESS_STDIN];
    return fd_set_nonblocking(*ours);
}

/* The child must not run the parent's signal handlers, even for a moment. */
static pid_t fork_supervisor(const char *command, const int fds[PROCESS_STREAMS])
{
    sigset_t all, before;

    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);

    pid_t pid = fork();

    if (pid == 0)
        supervisor_run(command, fds);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return pid;
}

bool process_start(struct process *process, const char *command, struct error *error)
{
    struct process theirs = {.fds = {-1, -1, -1, -1}};
    bool ok = true;

    *process = theirs;
    for (int i = 0; i < PROCESS_STREAMS && ok; i++)
        ok = open_stream(i, &process->fds[i], &theirs.fds[i]);

    pid_t supervisor = ok ? fork_supervisor(command, theirs.fds) : -1;

    if (supervisor < 0)
        error_system(error, "cannot start '%.200s'", command);
    else
        process->supervisor = supervisor;
    for (int i = 0; i < PROCESS_STREAMS; i++) {
        fd_close(&theirs.fds[i]);
        if (supervisor < 0)
            fd_close(&process->fds[i]);
    }
    return supervisor > 0;
}

int process_end(struct process *process)
{
    int status = -1;

    if (process->supervisor == 0)
        return status;
    shutdown(process->fds[PROCESS_EXIT_PIPE], SHUT_WR);
    kill(process->supervisor, SIGCONT); /* in case the command stopped it */
    while (waitpid(process->supervisor, NULL, 0) < 0 && errno == EINTR)
        continue;
    process->supervisor = 0;
    if (read(process->fds[PROCESS_EXIT_PIPE], &status, sizeof status) != sizeof status)
        status = -1;
    fd_close(&process->fds[PROCESS_EXIT_PIPE]);
    fd_close(&process->fds[PROCESS_STDIN]);
    return status;
}
