#include "game/arena/revenge.h"

/* The way into the arena along an axis of `size` tiles: 1, -1, or 0 if `at` is at neither end. */
static int inwards(int at, int size)
{
    return (at == 0) - (at == size - 1);
}

bool revenge_rim_contains(const struct world *world, struct point tile)
{
    return world_contains(world, tile) &&
           (inwards(tile.x, world->width) || inwards(tile.y, world->height));
}

static int nearest_end(int at, int size)
{
    return at < size / 2 ? 0 : size - 1;
}

struct point revenge_rim_nearest(const struct world *world, struct point tile)
{
    struct point side = point_at(nearest_end(tile.x, world->width), tile.y);
    struct point end = point_at(tile.x, nearest_end(tile.y, world->height));

    return point_distance(tile, side) < point_distance(tile, end) ? side : end;
}

bool revenge_landing(const struct world *world, struct point from, struct point *landing)
{
    int dx = inwards(from.x, world->width);
    int dy = inwards(from.y, world->height);

    /* It bounces on over whatever is in the way. */
    for (int distance = LOB_DISTANCE; distance < MAP_MAX_WIDTH; distance++) {
        *landing = point_at(from.x + dx * distance, from.y + dy * distance);
        if (tile_is_open(world_tile(world, *landing)))
            return true;
    }
    return false;
}
