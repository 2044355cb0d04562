/*
 * Finds every tile that a character can reach, tick by tick, without being burnt: a breadth-first
 * search through a forecast that may wait as well as walk. It knows ice, belts, portals and
 * springs.
 */
#ifndef BOOM_GAME_BOT_REACH_H
#define BOOM_GAME_BOT_REACH_H

#include "game/bot/forecast.h"

enum {
    REACH_NEVER = FORECAST_TICKS,
    REACH_SKID_MEMORY = 32, /* more ticks than the slowest character takes over a tile */
};

/* Where a search starts, and how fast it spreads. Times are a forecast's. */
struct mover {
    struct point tile;
    int ready;  /* it stands at the tile's centre until then */
    int stride; /* ticks from one centre to the next */
    int cross;  /* ticks from a centre until it is on the next tile */
    int lead;   /* ticks that it may be ahead of all this, as a rival */
    int immune; /* fire does it no harm before this time */
};

/* A player as they are now, taken to be at the centre of their tile. */
struct mover mover_of(const struct player *player);

struct reach {
    const struct forecast *forecast;
    struct mover mover;
    const struct reach *rival;
    int time;
    struct tile_set at[FORECAST_TICKS]; /* where it can stand, free to move; from `ready` on */
    struct tile_set skids[REACH_SKID_MEMORY][DIR_COUNT];
};

void reach_begin(struct reach *reach, const struct forecast *forecast, struct mover mover);

/* Where the mover can stand at `time`. It searches only as far as it must. */
struct tile_set reach_at(struct reach *reach, int time);

/* The time at which the mover dies, whatever it does; REACH_NEVER if it need not. */
int reach_death(struct reach *reach);

/* The soonest that the mover can stand on `tile`, or REACH_NEVER. */
int reach_arrival(struct reach *reach, struct point tile);

/*
 * Where `mover` can stand at `time` if it never counts on a tile that `rival` could get to first,
 * and block with a bomb.
 */
struct tile_set reach_territory(struct mover mover, struct reach *rival, int time);

/* Whether searching further would reach no new tile. */
bool reach_is_complete(const struct reach *reach);

#endif
