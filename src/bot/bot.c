#include "bot/bot.h"

const struct bot_kind bot_kinds[BOT_LEVEL_COUNT] = {
    [BOT_IDLE] = {"idle", "Idle", "Stands still", 0},
    [BOT_RANDOM] = {"random", "Random", "Presses keys at random", 0},
    [BOT_EASY] = {"easy", "Easy", "Slow to notice and slow to bomb", 2},
    [BOT_NORMAL] = {"normal", "Normal", "Knows when each tile will burn", 5},
    [BOT_HARD] = {"hard", "Hard", "Races for power-ups and sets traps", 20},
    [BOT_EXPERT] = {"expert", "Expert", "Searches ahead and rarely errs", 500},
};

const struct names bot_level_names = NAMES_OF_TABLE(bot_kinds);

void bot_begin(struct bot *bot, enum bot_level level, int seat, uint64_t seed)
{
    *bot = (struct bot){
        .level = (uint8_t)level,
        .seat = (uint8_t)seat,
        .dice = {rng_mix(seed, (uint64_t)seat)},
    };
}

struct command bot_decide(struct bot *bot, const struct world *world)
{
    (void)world;
    if (bot->level == BOT_IDLE || !rng_chance(&bot->dice, 20))
        return (struct command){0};
    return (struct command){.steer = STEER_STEP, .dir = (uint8_t)(1 + rng_below(&bot->dice, 4))};
}

bool bot_seat_is_safe(const struct world *world, int seat)
{
    return world->players[seat].state == PLAYER_ALIVE && world->bomb_count == 0;
}
