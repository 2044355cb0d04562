/*
 * The seeded generator of .NET (Knuth's subtractive method), quirks included. A seed must lay out
 * the board that it does in the contest, so base/rng.h will not do.
 */
#ifndef BOOM_JAM_RULES_DOTNET_RNG_H
#define BOOM_JAM_RULES_DOTNET_RNG_H

#include <stdint.h>

struct dotnet_rng {
    int32_t table[56]; /* from 1 */
    int p, q;
};

void dotnet_rng_seed(struct dotnet_rng *rng, int32_t seed);
int32_t dotnet_rng_raw(struct dotnet_rng *rng);

/* A number from 0 to `limit` - 1. */
int dotnet_rng_below(struct dotnet_rng *rng, int limit);

void dotnet_rng_shuffle(struct dotnet_rng *rng, int *items, int count);

#endif
