#include "runner/process.h"

#include <errno.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/fd.h"
#include "runner/supervisor.h"

static bool open_stream(enum jam_stream stream, int *ours, int *theirs)
{
    int ends[2];

    if ((stream == JAM_LIFELINE ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends) : pipe(ends)) != 0)
        return false;
    *ours = ends[stream == JAM_STDIN];
    *theirs = ends[stream != JAM_STDIN];
    return fd_unblock(*ours);
}

/* The child must not run the engine's signal handlers, even for a moment. */
static pid_t fork_warden(const char *command, const int fds[JAM_STREAMS])
{
    sigset_t all, before;

    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);

    pid_t pid = fork();

    if (pid == 0)
        jam_warden_run(command, fds);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return pid;
}

bool jam_process_start(struct jam_process *process, const char *command, struct error *error)
{
    struct jam_process theirs = {.fds = {-1, -1, -1, -1}};
    bool ok = true;

    *process = theirs;
    for (int i = 0; i < JAM_STREAMS && ok; i++)
        ok = open_stream(i, &process->fds[i], &theirs.fds[i]);

    pid_t warden = ok ? fork_warden(command, theirs.fds) : -1;

    if (warden < 0)
        error_system(error, "cannot start '%.200s'", command);
    else
        process->warden = warden;
    for (int i = 0; i < JAM_STREAMS; i++) {
        fd_close(&theirs.fds[i]);
        if (warden < 0)
            fd_close(&process->fds[i]);
    }
    return warden > 0;
}

int jam_process_end(struct jam_process *process)
{
    int status = -1;

    if (process->warden == 0)
        return status;
    shutdown(process->fds[JAM_LIFELINE], SHUT_WR);
    kill(process->warden, SIGCONT); /* in case the bot stopped it */
    while (waitpid(process->warden, NULL, 0) < 0 && errno == EINTR)
        continue;
    process->warden = 0;
    if (read(process->fds[JAM_LIFELINE], &status, sizeof status) != sizeof status)
        status = -1;
    fd_close(&process->fds[JAM_LIFELINE]);
    fd_close(&process->fds[JAM_STDIN]);
    return status;
}
