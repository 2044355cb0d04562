/* What sets the levels apart. */
#ifndef BOOM_GAME_BOT_SKILL_H
#define BOOM_GAME_BOT_SKILL_H

#include <stdbool.h>

#include "game/bot/bot.h"

struct skill {
    int reaction; /* ticks before it notices another player's bomb */
    int trigger;  /* ticks before it will set off a remote bomb of its own */
    int pause;    /* ticks that it waits at a time */
    int greed;    /* percent of a power-up's worth that it will walk for */
    int haste;    /* points that it loses for each tick of delay in fetching one */
    int zeal;     /* percent of its chances to bomb near a foe that it takes */
    int wariness; /* percent of its moves in which it allows for the bombs that foes might drop */
    bool shrewd;  /* it weighs where to dig, who will win a race, and what would trap a foe */
    bool cunning; /* it searches ahead, fights for ground and sets up its traps in advance */
};

extern const struct skill skills[BOT_LEVEL_COUNT];

#endif
