/* The parameters that distinguish the bot levels. */
#ifndef BOOM_GAME_BOT_SKILL_H
#define BOOM_GAME_BOT_SKILL_H

#include <stdbool.h>

#include "game/bot/bot.h"

struct skill {
    int reaction;       /* ticks before it notices another player's bomb */
    int detonate_delay; /* ticks before it will set off a remote bomb of its own */
    int pause;          /* ticks that it waits at a time */
    int item_interest;  /* percent of a power-up's worth that it will walk for */
    int item_urgency;   /* points that it loses for each tick of delay in fetching one */
    int aggression;     /* percent of its chances to bomb near a foe that it takes */
    int trickery;       /* percent of its moves in which, if in no danger, it thinks of tricks.h */
    int crown_pull;     /* tenths of a stride that it would spend to be a tile nearer the crown */
    int caution;   /* percent of its moves in which it allows for the bombs that foes might drop */
    bool tactical; /* it weighs where to dig, who will win a race, and what would trap a foe */
    bool looks_ahead; /* it searches replies, contests territory and prepares traps */
};

extern const struct skill skills[BOT_LEVEL_COUNT];

#endif
