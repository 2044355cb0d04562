/*
 * When each tile will burn and when it is blocked, if nobody drops another bomb: fuses, chains,
 * sliding bombs and the closing walls. It agrees with world_step() at a small part of the cost.
 * Where a player stands in the way of a moving bomb, it fears both outcomes.
 */
#ifndef BOOM_GAME_BOT_FORECAST_H
#define BOOM_GAME_BOT_FORECAST_H

#include "game/bot/bitboards.h"

enum { FORECAST_TICKS = 256 };

struct moment {
    struct tile_set deadly;  /* fire, and walls that have fallen */
    struct tile_set blocked; /* not to be walked into in the tick after: skulls too */
};

struct forecast {
    const struct terrain *terrain;
    int last;                              /* nothing changes after this time */
    struct tile_set doomed;                /* every tile that a blast or a wall has yet to hit */
    struct moment moments[FORECAST_TICKS]; /* 0 is now; a caller may add dangers of its own */
};

/* `layout` must outlive the forecast, but its charges may change. */
void forecast_make(struct forecast *forecast, const struct bitboards *bitboards);

/* The tiles that would burn if the players in `owners` set off all their remote bombs at once. */
struct tile_set forecast_of_remotes(const struct bitboards *bitboards, unsigned owners);

static inline const struct moment *forecast_at(const struct forecast *forecast, int time)
{
    return &forecast->moments[min_int(time, forecast->last)];
}

#endif
