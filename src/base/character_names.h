/* The names of the characters that a player can be, for settings and for their sprites. */
#ifndef BOOM_BASE_CHARACTER_NAMES_H
#define BOOM_BASE_CHARACTER_NAMES_H

#include "base/parse.h"

/* A choice is CHARACTER_AUTO, which takes the seat's, or else one more than a character. */
enum { CHARACTER_COUNT = 8, CHARACTER_AUTO = 0 };

/* "cat", "rabbit", ...; and the same after "auto". */
extern const struct names character_names, character_choice_names;

#endif
