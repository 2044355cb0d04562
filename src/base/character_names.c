#include "base/character_names.h"

static const char *const choices[1 + CHARACTER_COUNT] = {
    "auto", "cat", "rabbit", "frog", "rooster", "bull", "robot", "axolotl", "wizard"};

const struct names character_choice_names = NAMES_OF_LIST(choices);
const struct names character_names = {choices + 1, sizeof choices[0], CHARACTER_COUNT};
