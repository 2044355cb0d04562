#include "game/bot/bot.h"

#include "game/arena/visibility.h"
#include "game/bot/easy_level.h"
#include "game/bot/forecast.h"
#include "game/bot/revenge.h"
#include "game/bot/tactics.h"

#define NOWHERE point_at(-1, -1)

const struct bot_kind bot_kinds[BOT_LEVEL_COUNT] = {
    [BOT_IDLE] = {"idle", "Idle bot", "Stands still.", 0},
    [BOT_RANDOM] = {"random", "Random bot", "Presses keys at random.", 0},
    [BOT_EASY] = {"easy", "Easy bot", "Slow to notice things. A good first opponent.", 1},
    [BOT_NORMAL] = {"normal", "Normal bot", "Digs, collects and attacks.", 10},
    [BOT_HARD] = {"hard", "Hard bot", "Sets traps, and seldom falls into one.", 20},
    [BOT_EXPERT] = {"expert", "Expert bot", "The strongest there is.", 150},
};

const struct names bot_level_names = NAMES_OF_TABLE(bot_kinds);

void bot_begin(struct bot *bot, enum bot_level level, int seat, uint64_t seed)
{
    *bot = (struct bot){
        .level = (uint8_t)level,
        .seat = (uint8_t)seat,
        .rng = {rng_mix(seed, (uint64_t)seat)},
        .goal = NOWHERE,
    };
    bot->tie_break_seed = rng_next(&bot->rng);
    for (int i = 0; i < MAX_PLAYERS; i++)
        bot->last_seen[i] = NOWHERE;
}

/* A key about five times a second, and one in sixteen of them is a bomb. */
static struct decision press_at_random(struct rng *rng)
{
    struct command command = {
        .steer = STEER_HOLD,
        .dir = (uint8_t)(DIR_UP + rng_below(rng, DIR_COUNT - DIR_UP)),
    };

    command.bomb = rng_below(rng, 16) == 0;
    return (struct decision){command, .ticks = 1 + rng_below(rng, 8)};
}

static struct decision decide_from_context(struct bot *bot, const struct world *world)
{
    struct bot_context context;

    context_open(&context, bot, world);
    if (context.me->state == PLAYER_GHOST)
        return revenge_decide(&context);
    return bot->level == BOT_EASY ? easy_decide(&context) : tactics_decide(&context);
}

static struct decision decide(struct bot *bot, const struct world *world)
{
    if (bot->level == BOT_IDLE)
        return (struct decision){{.steer = STEER_HALT}, .ticks = UINT8_MAX};
    return bot->level == BOT_RANDOM ? press_at_random(&bot->rng) : decide_from_context(bot, world);
}

static bool should_use_needle(const struct bot *bot, const struct world *world)
{
    const struct player *me = &world->players[bot->seat];

    return bot->level >= BOT_NORMAL && me->state == PLAYER_TRAPPED && me->carried[ITEM_NEEDLE] &&
           world->rules.trap - me->trapped_ticks >= skills[bot->level].reaction;
}

struct command bot_decide(struct bot *bot, const struct world *world)
{
    int state = world->players[bot->seat].state;

    if (bot->wait_ticks > 0) {
        struct command next = bot->next;

        bot->next = (struct command){0};
        bot->wait_ticks--;
        return next;
    }
    if (world->over || (state != PLAYER_ALIVE && state != PLAYER_GHOST))
        return (struct command){.detonate = should_use_needle(bot, world)};

    struct decision decision = decide(bot, world);

    bot->wait_ticks = (uint8_t)(decision.ticks - 1);
    bot->next = decision.next;
    return decision.command;
}

bool bot_seat_is_safe(const struct world *world, int seat)
{
    struct command commands[MAX_PLAYERS] = {0};
    struct world seen;
    const struct player *player = &seen.players[seat];
    struct bitboards bitboards;
    struct forecast forecast;

    world_visible(&seen, world, 1U << seat);
    commands[seat].steer = STEER_STOP;
    for (int i = 0; i < TICKS_PER_SECOND / 2; i++) {
        world_step(&seen, commands, NULL);
        commands[seat].steer = STEER_KEEP;
    }
    if (player->state != PLAYER_ALIVE || player->curse || player->body.skid)
        return false;
    bitboards_read(&bitboards, &seen);
    forecast_make(&forecast, &bitboards);
    return !tile_set_has(&forecast.doomed, player_tile(player)) &&
           !tile_belt(world_tile(&seen, player_tile(player)));
}
