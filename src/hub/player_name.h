/* Players' names: which are allowed, which count as the same, and made-up ones. */
#ifndef BOOM_HUB_PLAYER_NAME_H
#define BOOM_HUB_PLAYER_NAME_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "match/replay.h"

/* Folding can make a character longer. */
enum { NAME_FOLDED_SIZE = 4 * PLAYER_NAME_SIZE };

/* Cleans a typed name and cuts it to fit. Fails, saying why, if the result is not allowed. */
bool name_tidy(char name[PLAYER_NAME_SIZE], const char *typed, struct error *error);

/* The spelling that is shared by all names that count as the same: see text_fold(). */
void name_fold(char folded[NAME_FOLDED_SIZE], const char *name);
bool name_same(const char *a, const char *b);

/* A name such as "SlyOtter42", picked by `seed`. */
void name_generate(char name[PLAYER_NAME_SIZE], uint64_t seed);

/* No person may have one of these. */
const char *name_of_bot(int seat);

/* The name of whoever shares the keyboard of `first`. */
void name_of_second_player(char name[PLAYER_NAME_SIZE], const char *first);

#endif
