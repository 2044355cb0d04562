#include "server/ssh/child_process.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef HAVE_SYS_PRCTL_H
#include <sys/prctl.h>
#endif

#include "base/clock.h"
#include "base/fd.h"
#include "base/log.h"

static volatile sig_atomic_t signal_pipe = -1;

static void close_from(int first)
{
#ifdef HAVE_CLOSEFROM
    closefrom(first);
#else
    for (long fd = first, end = sysconf(_SC_OPEN_MAX); fd < end && fd < 65536; fd++)
        close((int)fd);
#endif
}

void child_keep_only(const int *keep, int keep_count)
{
    int last = STDERR_FILENO;

    for (int i = 0; i < keep_count; i++)
        last = max_int(last, keep[i]);
    for (int fd = STDERR_FILENO + 1; fd < last; fd++) {
        bool kept = false;

        for (int i = 0; i < keep_count; i++)
            kept |= keep[i] == fd;
        if (!kept)
            close(fd);
    }
    close_from(last + 1);
}

void child_set_name(const char *name)
{
#ifdef HAVE_SYS_PRCTL_H
    prctl(PR_SET_NAME, name, 0, 0, 0);
#else
    (void)name;
#endif
}

pid_t child_fork(const char *name, const int *keep, int keep_count)
{
    static const int ignored[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGUSR2};
    pid_t child = fork();
    sigset_t none;

    if (child != 0)
        return child;
    signal(SIGCHLD, SIG_DFL);
    for (int i = 0; i < COUNT(ignored); i++)
        signal(ignored[i], SIG_IGN);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    child_set_name(name);
    child_keep_only(keep, keep_count);
    return 0;
}

void child_yield_to_hub(void)
{
    enum { NICENESS = 10 };

    setsid();
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
}

static void note_signal(int number)
{
    int saved = errno;
    char byte = (char)number;

    /* A full pipe is readable already. */
    ssize_t ignored = write(signal_pipe, &byte, 1);

    (void)ignored;
    errno = saved;
}

int child_watch_signal(int number)
{
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    int ends[2];

    if (!fd_open_pipe(ends))
        return -1;
    signal_pipe = ends[1];
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
    return ends[0];
}

void child_clear_signal(int fd)
{
    char bytes[256];

    while (read(fd, bytes, sizeof bytes) > 0)
        continue;
}

pid_t child_reap(const char *role)
{
    int status;
    pid_t child = waitpid(-1, &status, WNOHANG);

    /* SIGKILL is how a handshake is ended, and SIGHUP may reach a client before it is ready. */
    if (child > 0 && WIFSIGNALED(status) && WTERMSIG(status) != SIGKILL &&
        WTERMSIG(status) != SIGHUP)
        log_event(WTERMSIG(status) == SIGPROF ? "runaway" : "crash", NULL, NULL, "process", role,
                  "signal", strsignal(WTERMSIG(status)), NULL);
    return child;
}

void child_await_all(const char *role, int signals, int timeout_ms,
                     void (*ended)(void *context, pid_t child), void *context)
{
    struct pollfd watch = {signals, POLLIN, 0};
    int64_t deadline = clock_ms() + timeout_ms;
    pid_t child;

    while ((child = child_reap(role)) >= 0) {
        if (child > 0 && ended)
            ended(context, child);
        if (child == 0 && poll(&watch, 1, poll_timeout(deadline)) == 0)
            return;
        child_clear_signal(signals);
    }
}

int poll_timeout(int64_t deadline_ms)
{
    if (deadline_ms == TIME_NEVER)
        return -1;

    int64_t wait = deadline_ms - clock_ms();

    return wait < 0 ? 0 : wait > INT_MAX ? INT_MAX : (int)wait;
}
