#include "support/screenshot.h"

#include <stdlib.h>

#include "gfx/sprite_list.h"

const struct display_mode display_cases[DISPLAY_CASE_COUNT] = {
    {.max_tile = 4},
    {.max_tile = 6},
    {.max_tile = 8},
    {.max_tile = 4, .blocks = BLOCKS_SEXTANTS},
    {.max_tile = 6, .blocks = BLOCKS_SEXTANTS},
    {.max_tile = 4, .blocks = BLOCKS_OCTANTS},
    {.max_tile = 6, .blocks = BLOCKS_OCTANTS},
    {.max_tile = 4, .images = IMAGES_KITTY, .cell = {10, 19}},
    {.max_tile = 3, .blocks = BLOCKS_SEXTANTS},
    {.max_tile = 3},
    {.max_tile = 4, .depth = DEPTH_16},
    {.max_tile = 4, .depth = DEPTH_16, .blocks = BLOCKS_SEXTANTS},
    {.max_tile = 4, .depth = DEPTH_8},
    {.max_tile = 8, .depth = DEPTH_8},
    {.max_tile = 4, .palette = PALETTE_CONTRAST},
    {.max_tile = 4, .palette = PALETTE_COLOUR_BLIND},
    {.max_tile = 6, .palette = PALETTE_COLOUR_BLIND, .blocks = BLOCKS_SEXTANTS},
    {.ascii = true},
    {.depth = DEPTH_8, .ascii = true},
    {.depth = DEPTH_NONE, .ascii = true},
};

/* The pixels of the last screenshot, if it has images. */
static uint32_t *pixels;
static int pixel_count;

struct board_layout screenshot_layout(const struct display_mode *display, const struct world *world)
{
    int columns = display->max_tile ? display->max_tile : 4;

    return board_layout_fit(display, (struct size){world->width, world->height}, false,
                            (struct size){columns * world->width, columns * world->height});
}

static void paint_images(const struct grid *grid, const struct display_mode *display)
{
    struct placements visible = {0};

    pixel_count = grid->width * grid->height * display->cell.width * display->cell.height;
    if (display->images == IMAGES_NONE)
        return;
    free(pixels);
    pixels = calloc((size_t)pixel_count, sizeof *pixels);
    sprite_list_visible(grid, display->cell, &visible);
    sprite_list_paint(grid, &visible, display, grid_rect(grid), pixels);
    placements_free(&visible);
}

const struct grid *screenshot_take(const struct world *world, const struct arena_view *view)
{
    static struct sprite_list sprites;
    static struct grid grid = {.sprites = &sprites};
    struct arena_view whole = *view;

    whole.layout = screenshot_layout(view->display, world);
    grid_resize(&grid, whole.layout.cells.width, whole.layout.cells.height);
    grid_clear(&grid);
    arena_draw(&grid, 0, 0, world, &whole);
    paint_images(&grid, view->display);
    display_convert_grid(view->display, &grid);
    return &grid;
}

/* By shape, a pixel tells only whether it is like the one before it. */
static uint64_t fingerprint_pixels(bool by_shape)
{
    uint64_t hash = 0;

    for (int i = 1; i < pixel_count; i++)
        hash = hash * 1000003 + (by_shape ? pixels[i] == pixels[i - 1] : pixels[i]);
    return hash;
}

static uint64_t fingerprint(const struct grid *grid, bool by_shape)
{
    if (grid->sprites && grid->sprites->picture_count > 0)
        return fingerprint_pixels(by_shape);

    uint64_t hash = 0;
    int names[256] = {0}, named = 0;

    for (int i = 0; i < grid->width * grid->height; i++) {
        const struct cell *cell = &grid->cells[i];
        const uint8_t colours[] = {cell->bg, cell->code == ' ' ? cell->bg : cell->fg};

        hash = hash * 1000003 + cell->code + (by_shape ? 0 : cell->attrs << 24);
        for (int j = 0; j < COUNT(colours); j++) {
            if (!names[colours[j]])
                names[colours[j]] = ++named;
            hash = hash * 1000003 + (by_shape ? names[colours[j]] : colours[j]);
        }
    }
    return hash;
}

uint64_t screenshot_hash(const struct grid *grid)
{
    return fingerprint(grid, false);
}

uint64_t screenshot_shape(const struct grid *grid)
{
    return fingerprint(grid, true);
}

void screenshot_text(const struct grid *grid, struct buffer *out)
{
    struct rect clip = grid->clip;

    buffer_add(out, "", 0);
    for (int y = clip.y; y < clip.y + clip.height; y++) {
        int end = clip.x + clip.width;

        while (end > clip.x && grid_cell(grid, end - 1, y)->code == ' ')
            end--;
        for (int x = clip.x; x < end; x++)
            cell_dump(grid_cell(grid, x, y), out);
        buffer_add(out, "\n", 1);
    }
}
