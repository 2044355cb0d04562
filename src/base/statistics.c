#include "base/statistics.h"

#include <math.h>

#include "base/util.h"

static const double z = 1.959964; /* leaves 2.5% in each tail of the normal distribution */

/* The same for Student's distribution: a table, then a series that is right to three places. */
static double student_t(int degrees)
{
    static const double few[] = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306};
    double n = degrees;

    if (degrees <= COUNT(few))
        return few[degrees - 1];
    return z + 2.37227 / n + 2.82250 / (n * n) + 2.55585 / (n * n * n);
}

void tally_add(struct tally *tally, int value)
{
    tally->count++;
    tally->sum += value;
    tally->squares += (double)value * value;
}

struct interval tally_mean(const struct tally *tally)
{
    double n = tally->count;
    double mean = (double)tally->sum / n;

    if (tally->count < 2)
        return (struct interval){mean, NAN, NAN};

    double variance = fmax(tally->squares - mean * (double)tally->sum, 0) / (n - 1);
    double margin = student_t(tally->count - 1) * sqrt(variance / n);

    return (struct interval){mean, mean - margin, mean + margin};
}

struct interval rate_interval(int successes, int trials)
{
    double n = trials, rate = successes / n;
    double scale = 1 + z * z / n;
    double centre = (rate + z * z / (2 * n)) / scale;
    double margin = z * sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / scale;

    return (struct interval){rate, fmax(centre - margin, 0), fmin(centre + margin, 1)};
}
