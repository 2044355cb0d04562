#include "gfx/pixel_layer.h"

#include <stdlib.h>
#include <string.h>

bool pixel_layer_make(struct pixel_layer *layer, struct size cells, int cell_height,
                      enum depth depth)
{
    size_t pixels = ((size_t)cells.width * cells.height + 1) * CELL_WIDTH * cell_height;

    *layer = (struct pixel_layer){
        .cells = cells,
        .cell_height = cell_height,
        .depth = depth,
        .colours = calloc(pixels, sizeof *layer->colours),
        .depths = calloc(pixels, sizeof *layer->depths),
    };
    return layer->colours && layer->depths;
}

void pixel_layer_free(struct pixel_layer *layer)
{
    placements_free(&layer->drawn);
    free(layer->colours);
    free(layer->depths);
    *layer = (struct pixel_layer){0};
}

struct update {
    struct pixel_layer *layer;
    struct size cell;
    uint8_t *stale;
};

static void mark_stale(void *context, struct rect area)
{
    const struct update *update = context;
    struct rect cells = rect_in_cells(area, update->cell);

    for (int row = cells.y; row < cells.y + cells.height; row++)
        memset(&update->stale[row * update->layer->cells.width + cells.x], 1, (size_t)cells.width);
}

static bool touches_stale(const struct update *update, struct rect area)
{
    struct rect cells = rect_in_cells(area, update->cell);

    for (int row = cells.y; row < cells.y + cells.height; row++)
        for (int column = cells.x; column < cells.x + cells.width; column++)
            if (update->stale[row * update->layer->cells.width + column])
                return true;
    return false;
}

static void erase_cell(struct pixel_layer *layer, const struct pixel_layer *under, int column,
                       int row)
{
    for (int pixel = 0; pixel < CELL_WIDTH * layer->cell_height; pixel++) {
        int at = pixel_layer_index(layer, column, row, pixel);

        layer->colours[at] = under ? under->colours[at] : INK_NONE;
        layer->depths[at] = under ? under->depths[at] : 0;
    }
}

static void erase_stale(const struct update *update, const struct pixel_layer *under)
{
    struct size cells = update->layer->cells;
    const uint8_t *end = update->stale + cells.width * cells.height;

    for (const uint8_t *next = update->stale; (next = memchr(next, 1, (size_t)(end - next)));
         next++) {
        int at = (int)(next - update->stale);

        erase_cell(update->layer, under, at % cells.width, at / cells.width);
    }
}

/* Draws a placement in the stale cells, over whatever has a depth no greater. */
static void draw(const struct update *update, const struct placement *placement)
{
    struct pixel_layer *layer = update->layer;
    struct rect part = placement->part;
    uint8_t colours[ART_LETTERS];
    char letters[BITMAP_MAX_WIDTH];

    bitmap_xterm_colours(&placement->bitmap, layer->depth, colours);
    for (int y = placement->y; y < placement->y + part.height; y++) {
        const uint8_t *stale = &update->stale[y / layer->cell_height * layer->cells.width];
        const char *letter = letters + part.x;

        bitmap_letters(&placement->bitmap, part.y + y - placement->y, letters);
        for (int x = placement->x; x < placement->x + part.width; x++) {
            int at = y * layer->cells.width * CELL_WIDTH + x;
            uint8_t colour = colours[*letter++ & 0x7f];

            if (colour != INK_NONE && stale[x / CELL_WIDTH] &&
                layer->depths[at] <= placement->depth) {
                layer->colours[at] = colour;
                layer->depths[at] = (uint16_t)placement->depth;
            }
        }
    }
}

bool pixel_layer_update(struct pixel_layer *layer, const struct pixel_layer *under,
                        const struct placements *list, uint8_t *stale)
{
    struct update update = {layer, {CELL_WIDTH, layer->cell_height}, NULL};
    struct placement_changes changes;

    update.stale = stale;
    if (!placements_compare(&layer->drawn, list, &changes))
        return false;
    placement_changes_visit(&changes, &layer->drawn, list, mark_stale, &update);
    placements_update(&layer->drawn, list, &changes);
    placement_changes_free(&changes);
    erase_stale(&update, under);
    for (int i = 0; i < placements_count(list); i++)
        if (touches_stale(&update, placement_area(placements_at(list, i))))
            draw(&update, placements_at(list, i));
    return !layer->drawn.items.failed;
}
