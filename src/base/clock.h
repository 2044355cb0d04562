/* Time that only moves forward, whatever is done to the wall clock. */
#ifndef BOOM_BASE_CLOCK_H
#define BOOM_BASE_CLOCK_H

#include <stdint.h>

/* Microseconds, and milliseconds, since some moment in the past. */
int64_t clock_us(void);
int64_t clock_ms(void);

/*
 * The time of something that is not going to happen. It is later than any other; never add to it.
 */
#define TIME_NEVER INT64_MAX

static inline int64_t time_sooner(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t time_later(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

/* A seed that differs from call to call and from process to process. Not for secrets. */
uint64_t clock_seed(void);

#endif
