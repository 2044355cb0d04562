#include "base/token_bucket.h"

#include <limits.h>

static int64_t owed_us(const struct allowance *allowance, int64_t now_ms)
{
    return allowance->full_at_us > now_ms * 1000 ? allowance->full_at_us - now_ms * 1000 : 0;
}

int allowance_left(const struct allowance *allowance, struct rate rate, int64_t now_ms)
{
    int64_t period_us = (int64_t)rate.period_ms * 1000;
    int64_t saved_us = period_us - owed_us(allowance, now_ms);

    if (rate.amount == 0)
        return INT_MAX;
    return saved_us > 0 ? (int)(saved_us * rate.amount / period_us) : 0;
}

void allowance_spend(struct allowance *allowance, struct rate rate, int64_t now_ms, int amount)
{
    if (rate.amount > 0)
        allowance->full_at_us = now_ms * 1000 + owed_us(allowance, now_ms) +
                                (int64_t)amount * rate.period_ms * 1000 / rate.amount;
}

bool allowance_take(struct allowance *allowance, struct rate rate, int64_t now_ms)
{
    if (allowance_left(allowance, rate, now_ms) < 1)
        return false;
    allowance_spend(allowance, rate, now_ms, 1);
    return true;
}
