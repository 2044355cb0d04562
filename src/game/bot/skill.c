#include "game/bot/skill.h"

/* clang-format off */
const struct skill skills[BOT_LEVEL_COUNT] = {
    /*              reaction trigger pause greed haste zeal wariness shrewd cunning */
    [BOT_EASY]   = {12,      40,     5,    0,    0,    0,   0,       false, false},
    [BOT_NORMAL] = {10,      36,     6,    30,   1,    25,  0,       false, false},
    [BOT_HARD]   = {5,       24,     4,    60,   2,    60,  85,      true,  false},
    [BOT_EXPERT] = {0,       0,      2,    100,  12,   60,  100,     true,  true},
};
/* clang-format on */
