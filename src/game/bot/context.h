/* The state of one bot decision: visible world, forecast and skill. Private to game/bot. */
#ifndef BOOM_GAME_BOT_CONTEXT_H
#define BOOM_GAME_BOT_CONTEXT_H

#include "game/bot/bot.h"
#include "game/bot/forecast.h"
#include "game/bot/skill.h"

/* How long a bot may stay in the line of a foe's remote bomb: enough to run across it. */
enum { REMOTE_GRACE_TICKS = 11 };

struct bot_context {
    struct bot *bot;
    const struct skill *skill;
    int seat;
    unsigned mates, foes; /* sets of players, without the bot's own */
    unsigned near;        /* the living among them who could soon be here, or be hit from here */
    bool unnoticed_bomb_near; /* one close by is newer than its reaction time */
    struct world world;       /* as the bot believes it to be */
    const struct player *me;
    struct bitboards bitboards;
    struct forecast forecast;
    struct tile_set unpainted, foes_paint; /* the tiles that it could gain, under Paint */
};

/* A command, and the ticks until the next decision. */
struct decision {
    struct command command;
    int ticks;
    struct command next; /* for the tick after */
};

/* Fills `context` from what the bot's seat may see of `world`. Decisions use nothing else. */
void context_open(struct bot_context *context, struct bot *bot, const struct world *world);

/* Reads the real or a simulated world, treating foes' remote bombs as about to explode. */
void context_read_bitboards(const struct bot_context *context, struct bitboards *bitboards,
                            const struct world *world);

/* The tiles that a bomb of the bot's on `tile` would burn. */
struct tile_set context_cross(const struct bot_context *context, struct point tile);

/* A pseudo-random number below `limit`, fixed for this bot and tile, for breaking ties. */
int context_tie_break(const struct bot_context *context, struct point tile, int limit);

/* The nearest to `tile` of the living players in the set `among`, or NOBODY. */
int context_nearest(const struct bot_context *context, struct point tile, unsigned among);

/* The command to walk one tile, allowing for a curse that reverses it. */
struct command command_to_step(const struct player *player, enum direction dir);

/* Whether a player is alive and has a bomb available. */
bool player_is_armed(const struct world *world, int player);

/* How many hits a player's shield and mount would take for them. */
static inline int player_guards(const struct player *player)
{
    return player->carried[ITEM_SHIELD] + player->carried[ITEM_EGG];
}

static inline bool players_have(unsigned set, int player)
{
    return (set >> player & 1) != 0;
}

/* The first player in `set` from `from` on, or NOBODY. */
static inline int players_next(unsigned set, int from)
{
    return from + __builtin_ctz((set | 1U << NOBODY) >> from);
}

#define FOR_EACH_PLAYER(i, set)                                                                    \
    for (int i = players_next(set, 0); (i) != NOBODY; (i) = players_next(set, (i) + 1))

#endif
