#include "game/arena/rules.h"

const struct modifier_kind modifier_kinds[MODIFIER_COUNT] = {
    [MODIFIER_SUDDEN_DEATH] = {"sudden-death", "Sudden Death", "the walls close in from the start"},
    [MODIFIER_MAX_SPEED] = {"max-speed", "Max Speed", "everyone starts at top speed"},
    [MODIFIER_MAX_FIRE] = {"max-fire", "Max Fire", "everyone starts with the longest range"},
    [MODIFIER_SMALL_ARENA] = {"small-arena", "Small Arena", "the map loses four rows and columns"},
    [MODIFIER_REVENGE] = {"revenge", "Revenge", "the fallen lob bombs from the rim"},
};

const struct names modifier_names = NAMES_OF_TABLE(modifier_kinds);
