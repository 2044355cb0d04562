/*
 * A computer player. It sees what its seat may see and sends the commands that a person could.
 *
 * A bot is a pure function of its seed and the worlds that it is shown: its budget is counted in
 * work, never in time. It is a plain struct that owns nothing, so it may be copied or forgotten.
 */
#ifndef BOOM_GAME_BOT_BOT_H
#define BOOM_GAME_BOT_BOT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/parse.h"
#include "base/rng.h"
#include "game/arena/command.h"
#include "game/arena/world.h"
#include "game/bot/tile_set.h"

/*
 * Weakest first. Those before BOT_EASY are baselines for measurement, which a menu need not offer.
 */
enum bot_level {
    BOT_IDLE,
    BOT_RANDOM,
    BOT_EASY,
    BOT_NORMAL,
    BOT_HARD,
    BOT_EXPERT,
    BOT_LEVEL_COUNT
};

struct bot_kind {
    const char *name;  /* in options, files and JSON */
    const char *title; /* on screen */
    const char *help;
    int cost; /* typical microseconds of processor time a tick, for a server's budget */
};

extern const struct bot_kind bot_kinds[BOT_LEVEL_COUNT];
extern const struct names bot_level_names;

/* Only `level` and `seat` are for others to read. */
struct bot {
    uint8_t level;       /* enum bot_level */
    uint8_t seat;        /* its player's index */
    uint8_t wait_ticks;  /* ticks until its last command has been carried out */
    uint8_t heading;     /* enum direction of its last step, or DIR_NONE after a pause */
    uint8_t idle_ticks;  /* ticks spent at its goal without getting anything done */
    uint8_t still_ticks; /* ticks since it last walked or dropped a bomb */
    struct command next; /* the second part of its last move, not yet sent */
    struct rng rng;
    uint64_t tie_break_seed; /* settles ties between tiles, the same way in every decision */
    struct point goal;
    struct point last_seen[MAX_PLAYERS]; /* tiles, for those who hide in bushes */
    struct tile_set abandoned_goals;     /* goals that came to nothing */
};

/*
 * Resets a bot. Call it before each round, or in mid-round to take over a character, wherever that
 * stands. The bots of a round may share a seed: the seat is mixed into it.
 */
void bot_begin(struct bot *bot, enum bot_level level, int seat, uint64_t seed);

/*
 * The bot's command for the world's next step. Call it once before every step, in any state of the
 * bot's player. Pass the true world: the bot uses only what world_visible() shows its seat. It uses
 * no heap, and up to 256 KB of stack.
 */
struct command bot_decide(struct bot *bot, const struct world *world);

/*
 * Whether a person could take over `seat` now and have time to react: its character is alive and
 * free, and no fire or wall is due where it will come to rest after STEER_STOP.
 */
bool bot_seat_is_safe(const struct world *world, int seat);

#endif
