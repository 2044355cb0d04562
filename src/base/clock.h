/* Time that only moves forward, whatever is done to the wall clock. */
#ifndef BOOM_BASE_CLOCK_H
#define BOOM_BASE_CLOCK_H

#include <stdint.h>

/* Microseconds, and milliseconds, since some moment in the past. */
int64_t clock_us(void);
int64_t clock_ms(void);

/* A seed that differs from call to call and from process to process. Not for secrets. */
uint64_t clock_seed(void);

#endif
