#include "runner/process.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/fd.h"
#include "base/file.h"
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

    signal(SIGPIPE, SIG_IGN);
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

void process_close(struct process *process)
{
    process_end(process);
    for (int stream = 0; stream < PROCESS_STREAMS; stream++)
        fd_close(&process->fds[stream]);
    buffer_free(&process->backlog);
}

const char *process_status_text(int status, char out[PROCESS_STATUS_SIZE])
{
    if (status == -1)
        snprintf(out, PROCESS_STATUS_SIZE, "ended");
    else if (WIFEXITED(status))
        snprintf(out, PROCESS_STATUS_SIZE, "ended with status %d", WEXITSTATUS(status));
    else
        snprintf(out, PROCESS_STATUS_SIZE, "was ended by signal %d (%s)", WTERMSIG(status),
                 strsignal(WTERMSIG(status)));
    return out;
}

void process_watch(const struct process *process, struct pollfd fds[PROCESS_STREAMS])
{
    for (int stream = 0; stream < PROCESS_STREAMS; stream++)
        fds[stream] = (struct pollfd){.fd = process->fds[stream], .events = POLLIN};
    fds[PROCESS_STDIN].events = POLLOUT;
    if (process->backlog.length == 0)
        fds[PROCESS_STDIN].fd = -1;
}

void process_flush(struct process *process)
{
    struct buffer *backlog = &process->backlog;
    ssize_t count = write(process->fds[PROCESS_STDIN], backlog->data, backlog->length);
    bool broken = count < 0 && errno != EAGAIN && errno != EINTR;

    if (count > 0 || broken)
        buffer_consume(backlog, broken ? backlog->length : (size_t)count);
    if (broken || (process->input_ended && backlog->length == 0))
        fd_close(&process->fds[PROCESS_STDIN]);
}

void process_send(struct process *process, const char *bytes, size_t count)
{
    if (process->fds[PROCESS_STDIN] < 0 || process->backlog.length > PROCESS_BACKLOG_MAX)
        return;
    buffer_add(&process->backlog, bytes, count);
    process_flush(process);
}

void process_end_input(struct process *process)
{
    process->input_ended = true;
    if (process->backlog.length == 0)
        fd_close(&process->fds[PROCESS_STDIN]);
}

size_t process_receive(struct process *process, enum process_stream stream, char *out, size_t size)
{
    ssize_t count = process->fds[stream] >= 0 ? read(process->fds[stream], out, size) : 0;

    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        fd_close(&process->fds[stream]);
    return count > 0 ? (size_t)count : 0;
}

/* The end is kept because that is where a crash explains itself. */
void process_add_to_tail(struct process *process, const char *bytes, size_t count)
{
    char *tail = process->tail;
    size_t length = strlen(tail);
    size_t new = count < PROCESS_TAIL_MAX ? count : PROCESS_TAIL_MAX;
    size_t old = length + new < PROCESS_TAIL_MAX ? length : PROCESS_TAIL_MAX - new;

    memmove(tail, tail + length - old, old);
    bytes += count - new;
    for (size_t i = 0; i < new; i++)
        tail[old + i] = bytes[i] ? bytes[i] : ' ';
    tail[old + new] = '\0';
}

bool process_read_stderr(struct process *process, int copy_to)
{
    char bytes[16384];
    size_t count = process_receive(process, PROCESS_STDERR, bytes, sizeof bytes);

    process_add_to_tail(process, bytes, count);
    if (copy_to >= 0)
        file_write_all(copy_to, bytes, count);
    return count > 0;
}
