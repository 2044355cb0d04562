#include "support/screenshot.h"

const struct display_case display_cases[DISPLAY_CASE_COUNT] = {
    {{0}, 3},
    {{0}, 4},
    {{0}, 6},
    {{0}, 8},
    {{0}, 12},
    {{.depth = DEPTH_16}, 3},
    {{.depth = DEPTH_16}, 4},
    {{.depth = DEPTH_16}, 6},
    {{.depth = DEPTH_8}, 3},
    {{.depth = DEPTH_8}, 4},
    {{.depth = DEPTH_8}, 8},
    {{.palette = PALETTE_CONTRAST}, 3},
    {{.palette = PALETTE_COLOUR_BLIND}, 3},
    {{.palette = PALETTE_COLOUR_BLIND}, 6},
    {{.ascii = true}, SCALE_TEXT},
    {{.depth = DEPTH_8, .ascii = true}, SCALE_TEXT},
    {{.depth = DEPTH_NONE, .ascii = true}, SCALE_TEXT},
};

const struct grid *screenshot_take(const struct world *world, const struct arena_view *view)
{
    static struct grid grid;
    struct size size = scale_size(view->scale, world->width, world->height);

    grid_resize(&grid, size.width, size.height);
    arena_draw(&grid, 0, 0, world, view);
    display_convert_grid(view->display, &grid);
    return &grid;
}

static uint64_t fingerprint(const struct grid *grid, bool by_shape)
{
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
