/* A rate limit that lets a short burst through. */
#ifndef BOOM_HUB_ALLOWANCE_H
#define BOOM_HUB_ALLOWANCE_H

#include <stdbool.h>
#include <stdint.h>

/* Zeroed, it is unspent. */
struct allowance {
    int64_t paid_off_at; /* when all that has been done so far will be within the rate */
};

/* Whether one more may be done now, at one each `interval_ms` after a first `burst`. */
static inline bool allowance_take(struct allowance *allowance, int64_t now_ms, int interval_ms,
                                  int burst)
{
    int64_t from = allowance->paid_off_at > now_ms ? allowance->paid_off_at : now_ms;

    if (from - now_ms > (int64_t)(burst - 1) * interval_ms)
        return false;
    allowance->paid_off_at = from + interval_ms;
    return true;
}

#endif
