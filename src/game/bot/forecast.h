/*
 * Predicts when each tile will burn or be blocked, if nobody drops another bomb: fuses, chains,
 * sliding bombs and the closing walls. It agrees with world_step() at a small part of the cost.
 * Where a player stands in the way of a moving bomb, it includes the hazards of both outcomes.
 */
#ifndef BOOM_GAME_BOT_FORECAST_H
#define BOOM_GAME_BOT_FORECAST_H

#include "game/bot/bitboards.h"

enum { FORECAST_TICKS = 256 };

struct forecast_tick {
    struct tile_set deadly;  /* fire, and walls that have fallen */
    struct tile_set blocked; /* not to be walked into in the tick after: skulls too */
};

struct forecast {
    const struct bitboards *bitboards;
    const struct terrain *terrain;
    int last;               /* nothing changes after this time */
    struct tile_set doomed; /* every tile that a blast or a wall has yet to hit */
    struct forecast_tick
        hazards[FORECAST_TICKS]; /* 0 is now; a caller may add dangers of its own */
};

/* `bitboards` must outlive the forecast, but its bombs may change. */
void forecast_make(struct forecast *forecast, const struct bitboards *bitboards);

/* The tiles that would burn if the players in `owners` set off all their remote bombs at once. */
struct tile_set forecast_of_remotes(const struct bitboards *bitboards, unsigned owners);

static inline const struct forecast_tick *forecast_at(const struct forecast *forecast, int time)
{
    return &forecast->hazards[min_int(time, forecast->last)];
}

#endif
