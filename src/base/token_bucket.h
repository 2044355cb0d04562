/* A token-bucket rate limit: tokens are spent by use and refill with time, up to a maximum. */
#ifndef BOOM_BASE_TOKEN_BUCKET_H
#define BOOM_BASE_TOKEN_BUCKET_H

#include <stdbool.h>
#include <stdint.h>

/* `amount` comes back in each `period_ms`, and is the most that can be saved. 0 is no limit. */
struct rate {
    int amount;
    int period_ms;
};

/* A zeroed bucket is full. */
struct token_bucket {
    int64_t full_at_us; /* when all that was spent will have come back */
};

/* How much may be spent now. */
int token_bucket_left(const struct token_bucket *bucket, struct rate rate, int64_t now_ms);

/* Spending more than is left is allowed, and delays the refill. */
void token_bucket_spend(struct token_bucket *bucket, struct rate rate, int64_t now_ms, int amount);

/* Spends one, if there is one left. */
bool token_bucket_take(struct token_bucket *bucket, struct rate rate, int64_t now_ms);

#endif
