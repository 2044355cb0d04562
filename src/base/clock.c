#include "base/clock.h"

#include <time.h>
#include <unistd.h>

#include "base/rng.h"

static int64_t nanoseconds(clockid_t which)
{
    struct timespec now;

    clock_gettime(which, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

int64_t clock_us(void)
{
    return nanoseconds(CLOCK_MONOTONIC) / 1000;
}

int64_t clock_ms(void)
{
    return clock_us() / 1000;
}

uint64_t clock_seed(void)
{
    return rng_mix((uint64_t)nanoseconds(CLOCK_REALTIME), (uint64_t)getpid());
}
