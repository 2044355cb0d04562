#include "game/arena/distance_map.h"

struct queue {
    int count;
    struct point tiles[MAP_MAX_TILES];
};

static void visit(struct distance_map *distances, struct queue *queue, struct point tile, int steps)
{
    if (distance_map_at(distances, tile) != DISTANCE_NONE)
        return;
    distances->steps[tile.y][tile.x] = steps;
    queue->tiles[queue->count++] = tile;
}

void distance_map_fill(struct distance_map *distances, const struct world *world,
                       const struct point *sources, int count, int barriers)
{
    struct queue queue;

    queue.count = 0;
    for (int y = 0; y < MAP_MAX_HEIGHT; y++)
        for (int x = 0; x < MAP_MAX_WIDTH; x++)
            distances->steps[y][x] = DISTANCE_NONE;
    for (int i = 0; i < count; i++)
        visit(distances, &queue, sources[i], 0);
    for (int i = 0; i < queue.count; i++) {
        for (int dir = DIR_UP; dir < DIR_COUNT; dir++) {
            struct point next = point_move(queue.tiles[i], dir, 1);
            const struct tile *tile = world_tile(world, next);

            if (tile_block(tile) != BLOCK_WALL && !(tile->flags & barriers))
                visit(distances, &queue, next, distance_map_at(distances, queue.tiles[i]) + 1);
        }
    }
}
