/* The game's units and limits. */
#ifndef BOOM_GAME_ARENA_UNITS_H
#define BOOM_GAME_ARENA_UNITS_H

enum {
    TICKS_PER_SECOND = 20,
    TICK_MS = 1000 / TICKS_PER_SECOND,
    LAST_TICK = 60000, /* no round outlasts this, so a tick number fits in 16 bits */

    SUBCELLS = 3, /* to a tile's side */
    MAP_MIN_SIDE = 7,
    MAP_MAX_WIDTH = 21,
    MAP_MAX_HEIGHT = 15,
    MAP_MAX_TILES = MAP_MAX_WIDTH * MAP_MAX_HEIGHT,

    MAX_PLAYERS = 8,
    NOBODY = MAX_PLAYERS, /* in place of a player's index */
    EVERYBODY = 0xff,     /* as a set of players, in which player n is bit n */

    MAX_BOMBS_EACH = 8,
    MAX_RANGE = 8,
    STEP_COST = 10, /* speeds are in tenths of a sub-cell a tick */
    MAX_SPEED = 10,
};

/* Rounded up, as a countdown shows them. */
static inline int seconds_of_ticks(int ticks)
{
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

#endif
