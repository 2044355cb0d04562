#include "view/tile_cache.h"

#include <string.h>

#include "view/board_draw.h"

/* All that the picture depends on, besides the tiles. It has no padding, for memcmp()'s sake. */
struct recipe {
    struct inks inks;
    struct size size;
    int depth, scale, theme;
    int beat; /* 0 unless some floor moves */
};

static struct {
    struct recipe recipe;
    struct tile tiles[MAP_MAX_HEIGHT][MAP_MAX_WIDTH];
    struct board picture;
} last;

static void draw_tiles(struct board *board, const struct world *world)
{
    for (int y = 0; y < world->height; y++) {
        for (int x = 0; x < world->width; x++) {
            struct tile tile = world->tiles[y][x];

            board_tile(board, point_at(x, y), tile);
            if (y > 0 && world->tiles[y - 1][x].flags & TILE_SOLID && !tile_block(&tile) &&
                !tile.item && tile.floor == FLOOR_PLAIN)
                board_shade(board, point_at(x, y));
        }
    }
}

static bool has_moving_floor(const struct world *world)
{
    for (int y = 0; y < world->height; y++)
        for (int x = 0; x < world->width; x++)
            if (tile_belt(&world->tiles[y][x]) || tile_is_portal(&world->tiles[y][x]))
                return true;
    return false;
}

/* Only the part that is in use: a whole board is large. */
static void copy_picture(struct board *to, const struct board *from, size_t pixels)
{
    to->label_count = from->label_count;
    memcpy(to->labels, from->labels, (size_t)from->label_count * sizeof *from->labels);
    memcpy(to->canvas.pixels, from->canvas.pixels, pixels);
}

void tile_cache_draw(struct board *board, const struct world *world)
{
    size_t pixels = (size_t)board->canvas.width * (size_t)board->canvas.height;
    struct recipe recipe = {
        .inks = board->inks,
        .size = board->tiles,
        .depth = board->display->depth,
        .scale = board->scale,
        .theme = board->theme,
        .beat = has_moving_floor(world) ? brush_beat(board, 1) : 0,
    };

    if (brush_is_text(board)) { /* which goes straight to the grid */
        draw_tiles(board, world);
    } else if (memcmp(&recipe, &last.recipe, sizeof recipe) == 0 &&
               memcmp(world->tiles, last.tiles, sizeof last.tiles) == 0) {
        copy_picture(board, &last.picture, pixels);
    } else {
        draw_tiles(board, world);
        copy_picture(&last.picture, board, pixels);
        last.recipe = recipe;
        memcpy(last.tiles, world->tiles, sizeof last.tiles);
    }
}
