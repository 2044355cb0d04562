#include "runner/stop_signal.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/file.h"

static atomic_bool stopped;
static atomic_int caught_signal;
static int wake_pipe[2] = {-1, -1};

void stop_signal_raise(void)
{
    if (!atomic_exchange(&stopped, true))
        file_write_all(wake_pipe[1], "", 1);
}

static void on_signal(int number)
{
    int saved = errno;

    caught_signal = number;
    stop_signal_raise();
    errno = saved;
}

bool stop_signal_prepare(struct error *error)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    const struct sigaction action = {.sa_handler = on_signal};

    if (pipe(wake_pipe) != 0)
        return error_system(error, "cannot make a pipe");
    for (int i = 0; i < COUNT(signals); i++) {
        struct sigaction before;

        sigaction(signals[i], &action, &before);
        if (signals[i] == SIGHUP && before.sa_handler == SIG_IGN) /* under nohup */
            sigaction(SIGHUP, &before, NULL);
    }
    return true;
}

bool stop_signal_raised(void)
{
    return stopped;
}

int stop_signal_fd(void)
{
    return wake_pipe[0];
}

void stop_signal_reraise(void)
{
    if (caught_signal == 0)
        return;
    signal(caught_signal, SIG_DFL);
    raise(caught_signal);
}
