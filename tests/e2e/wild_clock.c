/* Preloaded by a test: makes the wall clock jump a year back or ahead, twice a second. */
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum { YEAR = 365 * 24 * 60 * 60 };

int clock_gettime(clockid_t clock_id, struct timespec *tp)
{
    int result = (int)syscall(SYS_clock_gettime, clock_id, tp);

    if (clock_id == CLOCK_REALTIME || clock_id == CLOCK_REALTIME_COARSE)
        tp->tv_sec += tp->tv_nsec < 500000000 ? YEAR : -YEAR;
    return result;
}

int gettimeofday(struct timeval *restrict tv, void *restrict tz)
{
    struct timespec exact;

    (void)tz;
    clock_gettime(CLOCK_REALTIME, &exact);
    *tv = (struct timeval){exact.tv_sec, exact.tv_nsec / 1000};
    return 0;
}

time_t time(time_t *timer)
{
    struct timespec exact;

    clock_gettime(CLOCK_REALTIME, &exact);
    if (timer)
        *timer = exact.tv_sec;
    return exact.tv_sec;
}
