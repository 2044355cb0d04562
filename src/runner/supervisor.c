#include "runner/supervisor.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef HAVE_SYS_PRCTL_H
#include <sys/prctl.h>
#endif

#include "base/file.h"

enum { CANNOT_RUN = 127 };

#ifdef PR_SET_CHILD_SUBREAPER

static void become_subreaper(void)
{
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

static void die_with_parent(void)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

static pid_t parent_of(const char *pid)
{
    char path[300], text[256] = "";

    snprintf(path, sizeof path, "/proc/%s/stat", pid);

    int fd = open(path, O_RDONLY);

    if (fd < 0)
        return 0;

    /* "PID (NAME) S PARENT ...", where the name may hold anything. */
    const char *rest = read(fd, text, sizeof text - 1) > 0 ? strrchr(text, ')') : NULL;

    close(fd);
    return rest && strlen(rest) > 4 ? (pid_t)strtol(rest + 4, NULL, 10) : 0;
}

/* Returns whether there was any that could be killed. */
static bool kill_children(void)
{
    DIR *folder = opendir("/proc");
    pid_t self = getpid();
    bool any = false;

    if (!folder)
        return false;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);

        if (pid > 0 && parent_of(entry->d_name) == self) {
            kill(-pid, SIGKILL); /* and its group, if it leads one */
            any |= kill(pid, SIGKILL) == 0;
        }
    }
    closedir(folder);
    return any;
}

#else

static void become_subreaper(void)
{
}

static void die_with_parent(void)
{
}

static bool kill_children(void)
{
    return false;
}

#endif

/* Leaves `fds` as descriptors 0 to 3, and closes the rest: they include other commands' pipes. */
static void keep_only(const int fds[PROCESS_STREAMS])
{
    int copies[PROCESS_STREAMS];

    for (int i = 0; i < PROCESS_STREAMS; i++)
        copies[i] = fcntl(fds[i], F_DUPFD, PROCESS_STREAMS);
    for (int i = 0; i < PROCESS_STREAMS; i++)
        if (copies[i] < 0 || dup2(copies[i], i) < 0)
            _exit(CANNOT_RUN);
#ifdef HAVE_CLOSEFROM
    closefrom(PROCESS_STREAMS);
#else
    for (long fd = sysconf(_SC_OPEN_MAX) - 1; fd >= PROCESS_STREAMS; fd--)
        close((int)fd);
#endif
}

static _Noreturn void exec_shell(const char *command)
{
    static const char message[] = "cannot run bash\n";
    sigset_t none;

    setpgid(0, 0);
    die_with_parent();
    close(PROCESS_EXIT_PIPE);
    signal(SIGPIPE, SIG_DFL);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execl("/bin/bash", "/bin/bash", "-c", command, (char *)NULL);
    execlp("bash", "bash", "-c", command, (char *)NULL);
    file_write_all(STDERR_FILENO, message, sizeof message - 1);
    _exit(CANNOT_RUN);
}

/* Reaps adopted orphans, but not the shell: until then its group's number cannot be reused. */
static bool has_exited(pid_t shell)
{
    for (;;) {
        siginfo_t info = {0};

        if (waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == shell)
            return true;
        if (info.si_pid == 0)
            return false;
        waitpid(info.si_pid, NULL, 0);
    }
}

static void wake(int number)
{
    (void)number;
}

/* Returns when the shell exits or the parent closes its end of the socket. */
static void wait_for_exit(pid_t shell)
{
    sigset_t all_but_children;
    fd_set readable;

    sigfillset(&all_but_children);
    sigdelset(&all_but_children, SIGCHLD);
    while (!has_exited(shell)) {
        FD_ZERO(&readable);
        FD_SET(PROCESS_EXIT_PIPE, &readable);
        if (pselect(PROCESS_EXIT_PIPE + 1, &readable, NULL, NULL, NULL, &all_but_children) >= 0 ||
            errno != EINTR)
            return;
    }
}

/* The children of each one killed become ours, so this goes on until there are none. */
static void kill_orphans(void)
{
    for (pid_t pid; (pid = waitpid(-1, NULL, WNOHANG)) >= 0;)
        if (pid == 0 && (!kill_children() || wait(NULL) < 0))
            return;
}

_Noreturn void supervisor_run(const char *command, const int fds[PROCESS_STREAMS])
{
    const struct sigaction on_child = {.sa_handler = wake};
    int status = -1;

    setpgid(0, 0);
    keep_only(fds);
    become_subreaper();
    sigaction(SIGCHLD, &on_child, NULL);

    pid_t shell = fork();

    if (shell < 0)
        _exit(CANNOT_RUN);
    if (shell == 0)
        exec_shell(command);
    setpgid(shell, shell);
    for (int fd = PROCESS_STDIN; fd <= PROCESS_STDERR; fd++)
        close(fd);
    wait_for_exit(shell);
    kill(-shell, SIGKILL);
    kill(shell, SIGKILL);
    waitpid(shell, &status, 0);
    kill_orphans();
    file_write_all(PROCESS_EXIT_PIPE, &status, sizeof status);
    _exit(0);
}
