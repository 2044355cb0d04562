/*
 * The seeded generator of .NET (Knuth's subtractive method), quirks included. A seed must lay out
 * the board that it does in the contest, so base/rng.h will not do.
 */
#ifndef BOOM_JAM_RULES_DOTNET_RNG_H
#define BOOM_JAM_RULES_DOTNET_RNG_H

#include <stdint.h>

struct jam_dice {
    int32_t table[56]; /* from 1 */
    int p, q;
};

void jam_dice_seed(struct jam_dice *dice, int32_t seed);
int32_t jam_dice_raw(struct jam_dice *dice);

/* A number from 0 to `limit` - 1. */
int jam_dice_below(struct jam_dice *dice, int limit);

void jam_dice_shuffle(struct jam_dice *dice, int *items, int count);

#endif
