/* One thought of a bot: what it sees, what it expects, and how good it is. Private to src/bot. */
#ifndef BOOM_BOT_MIND_H
#define BOOM_BOT_MIND_H

#include "bot/bot.h"
#include "bot/forecast.h"

extern int K[64];

/* What sets the levels apart. Worths are in points: see judge.h. */
struct skill {
    int reaction;  /* ticks before it notices another player's bomb */
    int pause;     /* ticks that it waits at a time */
    int foresight; /* how many tiles a foe might walk before bombing it; -1 if it never wonders */
    int greed;     /* percent of a power-up's worth that it will walk for */
    bool shrewd;   /* it weighs where to dig, who will win a race, and what would trap a foe */
    bool searches;
};

struct mind {
    struct bot *bot;
    const struct skill *skill;
    int seat;
    unsigned mates, foes; /* sets of players, without the bot's own */
    struct world world;   /* as the bot believes it to be */
    const struct player *me;
    struct board board;
    struct forecast forecast;
};

/* An order, and how long to leave it be. */
struct decision {
    struct command command;
    int ticks;
};

/* Looks at the true world through the seat's sight. Nothing else in a bot may touch that world. */
void mind_open(struct mind *mind, struct bot *bot, const struct skill *skill,
               const struct world *world);

/* Reads a world, or one imagined from it, with the bot's own fear of remote bombs. */
void mind_read_board(const struct mind *mind, struct board *board, const struct world *world);

/* A number below `limit` that the bot attaches to a tile for no reason. */
int mind_whim(const struct mind *mind, struct point tile, int limit);

/* The nearest to `tile` of the living players in the set `among`, or NOBODY. */
int mind_nearest(const struct mind *mind, struct point tile, unsigned among);

/* The order to walk one tile, allowing for a curse that reverses it. */
struct command command_to_step(const struct player *player, enum direction dir);

/* Whether a player is alive and has a bomb in hand. */
bool player_is_armed(const struct world *world, int player);

/* Iterates over the players in a set. */
#define FOR_EACH_PLAYER(i, set)                                                                    \
    for (int i = 0; (set) >> (i) != 0; (i)++)                                                      \
        if ((set) >> (i)&1)

#endif
