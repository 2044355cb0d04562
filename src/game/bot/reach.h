/*
 * Everywhere that a character can be, tick by tick, without being burnt: a breadth-first search
 * through a forecast that may wait as well as walk. It knows ice, belts and portals.
 */
#ifndef BOOM_GAME_BOT_REACH_H
#define BOOM_GAME_BOT_REACH_H

#include "game/bot/forecast.h"

enum {
    FLOOD_NEVER = FORECAST_TICKS,
    FLOOD_SKID_MEMORY = 32, /* more ticks than the slowest character takes over a tile */
};

/* Where a flood starts, and how fast it spreads. Times are a forecast's. */
struct runner {
    struct point tile;
    int ready;  /* it stands at the tile's centre until then */
    int stride; /* ticks from one centre to the next */
    int cross;  /* ticks from a centre until it is on the next tile */
    int lead;   /* ticks that it may be ahead of all this, as a rival */
    int immune; /* fire does it no harm before this time */
};

/* A player as they are now, taken to be at the centre of their tile. */
struct runner runner_of(const struct player *player);

struct flood {
    const struct forecast *forecast;
    struct runner runner;
    const struct flood *rival;
    int time;
    struct tileset at[FORECAST_TICKS]; /* where it can stand, free to move; from `ready` on */
    struct tileset skids[FLOOD_SKID_MEMORY][DIR_COUNT];
};

void flood_begin(struct flood *flood, const struct forecast *forecast, struct runner runner);

/* Where the runner can stand at `time`. It floods only as far as it must. */
struct tileset flood_at(struct flood *flood, int time);

/* The time at which the runner dies, whatever it does; FLOOD_NEVER if it need not. */
int flood_death(struct flood *flood);

/* The soonest that the runner can stand on `tile`, or FLOOD_NEVER. */
int flood_arrival(struct flood *flood, struct point tile);

/*
 * Where `runner` can stand at `time` if it never counts on a tile that `rival` could get to first,
 * and block with a bomb.
 */
struct tileset flood_territory(struct runner runner, struct flood *rival, int time);

/* Whether the flood has gone everywhere that it ever will. */
bool flood_is_spent(const struct flood *flood);

#endif
