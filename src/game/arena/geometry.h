/* Points and directions. A point counts tiles or sub-cells from 0 at the top left. */
#ifndef BOOM_GAME_ARENA_GEOMETRY_H
#define BOOM_GAME_ARENA_GEOMETRY_H

#include <stdbool.h>
#include <stdint.h>

#include "base/util.h"
#include "game/arena/units.h"

enum direction { DIR_NONE, DIR_UP, DIR_DOWN, DIR_LEFT, DIR_RIGHT, DIR_COUNT };

struct point {
    int16_t x, y;
};

static inline enum direction direction_reverse(enum direction dir)
{
    static const uint8_t reverse[] = {DIR_NONE, DIR_DOWN, DIR_UP, DIR_RIGHT, DIR_LEFT};

    return reverse[dir];
}

static inline bool direction_is_vertical(enum direction dir)
{
    return dir == DIR_UP || dir == DIR_DOWN;
}

static inline struct point point_at(int x, int y)
{
    return (struct point){(int16_t)x, (int16_t)y};
}

static inline struct point point_move(struct point from, enum direction dir, int distance)
{
    static const struct point unit[] = {{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}};

    return point_at(from.x + unit[dir].x * distance, from.y + unit[dir].y * distance);
}

/* Brings a point that is outside an area back in from the other side. */
static inline struct point point_wrap(struct point at, int width, int height)
{
    return point_at((at.x % width + width) % width, (at.y % height + height) % height);
}

static inline bool point_equal(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

/* In steps along rows and columns. */
static inline int point_distance(struct point a, struct point b)
{
    return abs_int(a.x - b.x) + abs_int(a.y - b.y);
}

/* The way along the axis on which `to` is farther off, or DIR_NONE if it is here. */
static inline enum direction direction_towards(struct point from, struct point to)
{
    int dx = to.x - from.x, dy = to.y - from.y;

    if (abs_int(dy) > abs_int(dx))
        return dy < 0 ? DIR_UP : DIR_DOWN;
    return dx < 0 ? DIR_LEFT : dx > 0 ? DIR_RIGHT : DIR_NONE;
}

/* Reading order: negative if `a` comes first, 0 if they are equal. */
static inline int point_compare(struct point a, struct point b)
{
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

/* The tile that holds a sub-cell, which must not be negative. */
static inline struct point tile_of(struct point subcell)
{
    return point_at(subcell.x / SUBCELLS, subcell.y / SUBCELLS);
}

/* The sub-cell in the middle of a tile. */
static inline struct point centre_of(struct point tile)
{
    return point_at(tile.x * SUBCELLS + 1, tile.y * SUBCELLS + 1);
}

static inline bool is_centred(struct point subcell)
{
    return subcell.x % SUBCELLS == 1 && subcell.y % SUBCELLS == 1;
}

#endif
