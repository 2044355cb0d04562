/* Means over many games, with 95% confidence intervals. */
#ifndef BOOM_BASE_STATISTICS_H
#define BOOM_BASE_STATISTICS_H

#include <stdint.h>

/* Whole numbers, so that the order in which games end changes nothing. Zeroed is empty. */
struct tally {
    int count;
    int64_t sum;
    double squares; /* exact below 2^53, and cannot overflow above */
};

struct interval {
    double mean, low, high;
};

void tally_add(struct tally *tally, int value);

/* Student's interval for the mean. With fewer than two values `low` and `high` are NaN. */
struct interval tally_mean(const struct tally *tally);

/* Wilson's interval for a rate, which holds up near 0 and 1. There must be a trial. */
struct interval rate_interval(int successes, int trials);

#endif
