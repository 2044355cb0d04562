#include "base/rng.h"

#include <assert.h>

uint64_t rng_next(struct rng *rng)
{
    uint64_t bits = rng->state += 0x9e3779b97f4a7c15U;

    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

int rng_below(struct rng *rng, int limit)
{
    assert(limit > 0);
    return (int)(((rng_next(rng) >> 32) * (uint64_t)limit) >> 32);
}

bool rng_chance(struct rng *rng, int percent)
{
    return rng_below(rng, 100) < percent;
}

uint64_t rng_mix(uint64_t seed, uint64_t value)
{
    struct rng rng = {seed};

    rng.state = rng_next(&rng) ^ value;
    return rng_next(&rng);
}
