/* The world after a candidate move of a bot, with its forecast. */
#ifndef BOOM_GAME_BOT_POSITION_H
#define BOOM_GAME_BOT_POSITION_H

#include "game/bot/context.h"
#include "game/bot/move.h"
#include "game/bot/reach.h"

struct position {
    const struct bot_context *context;
    struct world world;
    int ticks;   /* since the context's world */
    int replied; /* the foe whose move has been played too, or NOBODY */
    struct bitboards bitboards;
    struct forecast forecast;
    struct reach reach; /* the bot's own */
    int death;          /* when the bot will be hit: 0 if it has been, REACH_NEVER if it need not */
};

/* Plays the bot's `move` while everyone else carries on as they are. */
void position_after(struct position *position, const struct bot_context *context, struct move move);

/* Plays the bot's `move` against a foe's `reply`. */
void position_after_reply(struct position *position, const struct bot_context *context,
                          struct move move, int foe, struct move reply);

/* A player as they stand in the position. */
struct mover position_mover(const struct position *position, int player);

/* A foe in the worst case: already moving during the bot's move, and immune if shielded. */
struct mover position_rival(const struct position *position, int foe);

#endif
