/*
 * Seeded random numbers (SplitMix64). The C library's generator differs between systems and is
 * shared by the whole process; a game must give the same result everywhere. Not for secrets.
 */
#ifndef BOOM_BASE_RNG_H
#define BOOM_BASE_RNG_H

#include <stdbool.h>
#include <stdint.h>

/* Any value is a good seed: `struct rng rng = {seed};`. */
struct rng {
    uint64_t state;
};

uint64_t rng_next(struct rng *rng);

/* A number from 0 to `limit` - 1. `limit` must be at least 1. */
int rng_below(struct rng *rng, int limit);

/* True `percent` times in a hundred. */
bool rng_chance(struct rng *rng, int percent);

/* Folds `value` into `seed`: derives one seed from another, or builds a hash step by step. */
uint64_t rng_mix(uint64_t seed, uint64_t value);

#endif
