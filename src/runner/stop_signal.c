#include "runner/stop_signal.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/file.h"

static atomic_bool stopped;
static atomic_int cause;
static int alarm_pipe[2] = {-1, -1};

void jam_stop(void)
{
    if (!atomic_exchange(&stopped, true))
        file_write_all(alarm_pipe[1], "", 1);
}

static void on_signal(int number)
{
    int saved = errno;

    cause = number;
    jam_stop();
    errno = saved;
}

bool jam_stop_prepare(struct error *error)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    const struct sigaction action = {.sa_handler = on_signal};

    if (pipe(alarm_pipe) != 0)
        return error_system(error, "cannot make a pipe");
    for (int i = 0; i < COUNT(signals); i++) {
        struct sigaction before;

        sigaction(signals[i], &action, &before);
        if (signals[i] == SIGHUP && before.sa_handler == SIG_IGN) /* under nohup */
            sigaction(SIGHUP, &before, NULL);
    }
    return true;
}

bool jam_stopped(void)
{
    return stopped;
}

int jam_stop_fd(void)
{
    return alarm_pipe[0];
}

void jam_stop_pass_on(void)
{
    if (cause == 0)
        return;
    signal(cause, SIG_DFL);
    raise(cause);
}
