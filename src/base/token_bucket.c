#include "base/token_bucket.h"

#include <limits.h>

static int64_t refill_us(const struct token_bucket *bucket, int64_t now_ms)
{
    return bucket->full_at_us > now_ms * 1000 ? bucket->full_at_us - now_ms * 1000 : 0;
}

int token_bucket_left(const struct token_bucket *bucket, struct rate rate, int64_t now_ms)
{
    int64_t period_us = (int64_t)rate.period_ms * 1000;
    int64_t saved_us = period_us - refill_us(bucket, now_ms);

    if (rate.amount == 0)
        return INT_MAX;
    return saved_us > 0 ? (int)(saved_us * rate.amount / period_us) : 0;
}

void token_bucket_spend(struct token_bucket *bucket, struct rate rate, int64_t now_ms, int amount)
{
    if (rate.amount > 0)
        bucket->full_at_us = now_ms * 1000 + refill_us(bucket, now_ms) +
                             (int64_t)amount * rate.period_ms * 1000 / rate.amount;
}

bool token_bucket_take(struct token_bucket *bucket, struct rate rate, int64_t now_ms)
{
    if (token_bucket_left(bucket, rate, now_ms) < 1)
        return false;
    token_bucket_spend(bucket, rate, now_ms, 1);
    return true;
}
