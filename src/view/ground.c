#include "view/ground.h"

#include <string.h>

#include "view/brush.h"

/* All that the picture depends on. */
struct recipe {
    struct look look;
    struct inks inks;
    struct size size;
    int scale, theme;
    int beat; /* 0 unless some floor moves */
    struct tile tiles[MAP_MAX_HEIGHT][MAP_MAX_WIDTH];
};

static struct recipe last_recipe;
static struct board last_picture;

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

static void write_recipe(struct recipe *recipe, const struct board *board,
                         const struct world *world)
{
    memset(recipe, 0, sizeof *recipe); /* a difference in padding would cost a drawing */
    recipe->look = *board->look;
    recipe->inks = board->inks;
    recipe->size = board->tiles;
    recipe->scale = board->scale;
    recipe->theme = board->theme;
    recipe->beat = has_moving_floor(world) ? brush_beat(board, 1) : 0;
    memcpy(recipe->tiles, world->tiles, sizeof recipe->tiles);
}

/* Only the part that is in use: a whole board is large. */
static void copy_picture(struct board *to, const struct board *from, size_t pixels)
{
    to->label_count = from->label_count;
    memcpy(to->labels, from->labels, (size_t)from->label_count * sizeof *from->labels);
    memcpy(to->canvas.pixels, from->canvas.pixels, pixels);
}

void ground_draw(struct board *board, const struct world *world)
{
    size_t pixels = (size_t)board->canvas.width * (size_t)board->canvas.height;
    struct recipe recipe;

    write_recipe(&recipe, board, world);
    if (brush_is_text(board)) { /* which goes straight to the grid */
        draw_tiles(board, world);
    } else if (memcmp(&recipe, &last_recipe, sizeof recipe) == 0) {
        copy_picture(board, &last_picture, pixels);
    } else {
        draw_tiles(board, world);
        copy_picture(&last_picture, board, pixels);
        memcpy(&last_recipe, &recipe, sizeof recipe);
    }
}
