#include "base/thread.h"

#include <errno.h>
#include <signal.h>

bool thread_start(pthread_t *id, void *(*run)(void *argument), void *argument)
{
    sigset_t all;
    sigset_t before;

    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);

    int code = pthread_create(id, NULL, run, argument);

    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = code;
    return code == 0;
}
