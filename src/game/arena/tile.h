/* One square of the arena. */
#ifndef BOOM_GAME_ARENA_TILE_H
#define BOOM_GAME_ARENA_TILE_H

#include <stdint.h>

#include "game/arena/geometry.h"

enum {
    TILE_SOLID = 1 << 0, /* without it a tile is passable */
    TILE_BREAKABLE = 1 << 1,
    TILE_PUSHABLE = 1 << 2,
    TILE_FALLEN = 1 << 3, /* a wall that closed in, rather than one of the map's */
    TILE_BOMB = 1 << 4,   /* one of the world's bombs is here */
    TILE_FIRE = 1 << 5,   /* one of the world's blasts covers it */

    /* What stands on a tile: compare with tile_block(). */
    BLOCK_NONE = 0,
    BLOCK_WALL = TILE_SOLID,
    BLOCK_CRATE = TILE_SOLID | TILE_BREAKABLE,
    BLOCK_BOX = BLOCK_CRATE | TILE_PUSHABLE,
    BLOCK_BUSH = TILE_BREAKABLE,
};

/* The belts have the numbers of their directions. */
enum floor {
    FLOOR_PLAIN,
    FLOOR_BELT_UP = DIR_UP,
    FLOOR_BELT_DOWN = DIR_DOWN,
    FLOOR_BELT_LEFT = DIR_LEFT,
    FLOOR_BELT_RIGHT = DIR_RIGHT,
    FLOOR_ICE,
    FLOOR_PORTAL_A, /* a portal leads to the other tile of its kind */
    FLOOR_PORTAL_B,
    FLOOR_PORTAL_C,
    FLOOR_SPRING,
    FLOOR_COUNT
};

struct tile {
    uint8_t flags;
    uint8_t floor; /* enum floor */
    uint8_t item;  /* enum item: hidden if the tile is solid, else lying in the open */
};

static inline int tile_block(const struct tile *tile)
{
    return tile->flags & BLOCK_BOX;
}

/* Which way the tile's belt runs, or DIR_NONE. */
static inline enum direction tile_belt(const struct tile *tile)
{
    return tile->floor <= FLOOR_BELT_RIGHT ? (enum direction)tile->floor : DIR_NONE;
}

static inline bool tile_is_portal(const struct tile *tile)
{
    return tile->floor >= FLOOR_PORTAL_A && tile->floor <= FLOOR_PORTAL_C;
}

/* Whether it sends elsewhere whoever steps onto it. */
static inline bool tile_transports(const struct tile *tile)
{
    return tile_is_portal(tile) || tile->floor == FLOOR_SPRING;
}

/* Whether a character may enter it. */
static inline bool tile_is_open(const struct tile *tile)
{
    return !(tile->flags & (TILE_SOLID | TILE_BOMB));
}

/* Whether there is room on it to put something down. */
static inline bool tile_is_bare(const struct tile *tile)
{
    return !tile->flags && !tile->item && !tile_transports(tile);
}

#endif
