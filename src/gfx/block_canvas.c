#include "gfx/block_canvas.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CELL_PIXELS = 8, FOREGROUND_WEIGHT = 3 };
enum { FIRST_SEXTANT = 0x1fb00, FIRST_OCTANT = 0x1cd00 };

static const uint_least32_t quadrants[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/* The patterns that Unicode's octants leave out, because it had them already. They are in order. */
static const struct {
    uint8_t pattern;
    uint32_t code;
} older_octants[] = {
    {0x00, ' '},  {0x01, 0x1cea8}, {0x02, 0x1ceab}, {0x03, 0x1fb82}, {0x05, U'▘'},    {0x0a, U'▝'},
    {0x0f, U'▀'}, {0x14, 0x1fbe6}, {0x28, 0x1fbe7}, {0x3f, 0x1fb85}, {0x40, 0x1cea3}, {0x50, U'▖'},
    {0x55, U'▌'}, {0x5a, U'▞'},    {0x5f, U'▛'},    {0x80, 0x1cea0}, {0xa0, U'▗'},    {0xa5, U'▚'},
    {0xaa, U'▐'}, {0xaf, U'▜'},    {0xc0, U'▂'},    {0xf0, U'▄'},    {0xf5, U'▙'},    {0xfa, U'▟'},
    {0xfc, U'▆'}, {0xff, U'█'},
};

static uint32_t sextant(unsigned pattern)
{
    enum { LEFT = 0x15, RIGHT = 0x2a, FULL = 0x3f };

    if (pattern % LEFT == 0)
        return pattern == FULL ? U'█' : pattern == RIGHT ? U'▐' : pattern == LEFT ? U'▌' : ' ';
    return FIRST_SEXTANT + pattern - 1 - pattern / LEFT;
}

static uint32_t octant(unsigned pattern)
{
    unsigned skipped = 0;

    while (older_octants[skipped].pattern < pattern)
        skipped++;
    if (older_octants[skipped].pattern == pattern)
        return older_octants[skipped].code;
    return FIRST_OCTANT + pattern - skipped;
}

uint32_t block_character(unsigned pattern, int cell_height)
{
    return cell_height == 2   ? quadrants[pattern]
           : cell_height == 3 ? sextant(pattern)
                              : octant(pattern);
}

void block_canvas_free(struct block_canvas *canvas)
{
    pixel_layer_free(&canvas->scenery);
    pixel_layer_free(&canvas->whole);
    free(canvas->stale);
    free(canvas->converted);
    *canvas = (struct block_canvas){0};
}

static bool start_afresh(struct block_canvas *canvas, enum depth depth, struct size cells,
                         int cell_height)
{
    size_t count = (size_t)cells.width * (size_t)cells.height + 1;

    block_canvas_free(canvas);
    canvas->stale = calloc(count, sizeof *canvas->stale);
    canvas->converted = calloc(count, sizeof *canvas->converted);
    return canvas->stale && canvas->converted &&
           pixel_layer_make(&canvas->scenery, cells, cell_height, depth) &&
           pixel_layer_make(&canvas->whole, cells, cell_height, depth);
}

static bool is_like(const struct pixel_layer *layer, enum depth depth, struct size cells,
                    int cell_height)
{
    return layer->cells.width == cells.width && layer->cells.height == cells.height &&
           layer->cell_height == cell_height && layer->depth == depth;
}

bool block_canvas_update(struct block_canvas *canvas, const struct display_mode *display,
                         struct size cells, int cell_height, const struct scenery *scenery,
                         const struct placements *list)
{
    bool ok = (is_like(&canvas->whole, display->depth, cells, cell_height) ||
               start_afresh(canvas, display->depth, cells, cell_height)) &&
              (canvas->scenery_serial == scenery->serial ||
               pixel_layer_update(&canvas->scenery, NULL, &scenery->placements, canvas->stale)) &&
              pixel_layer_update(&canvas->whole, &canvas->scenery, list, canvas->stale);

    canvas->display = *display;
    canvas->scenery_serial = scenery->serial;
    if (!ok)
        block_canvas_free(canvas);
    return ok;
}

int block_canvas_depth(const struct block_canvas *canvas, int column, int row)
{
    int depth = 0;

    for (int i = 0; i < CELL_WIDTH * canvas->whole.cell_height; i++)
        depth =
            max_int(depth, canvas->whole.depths[pixel_layer_index(&canvas->whole, column, row, i)]);
    return depth;
}

/* The different colours in a cell. */
struct cell_colours {
    int count;
    uint8_t colours[MAX_CELL_PIXELS];
    int weights[MAX_CELL_PIXELS];
    unsigned pixels[MAX_CELL_PIXELS]; /* that have each colour, as bits */
};

static void add_pixel(struct cell_colours *found, int pixel, uint8_t colour, int weight)
{
    int i = 0;

    while (i < found->count && found->colours[i] != colour)
        i++;
    if (i == found->count) {
        found->colours[found->count++] = colour;
        found->weights[i] = 0;
        found->pixels[i] = 0;
    }
    found->weights[i] += weight;
    found->pixels[i] |= 1U << pixel;
}

/* Keeps the two colours that stand for the rest with the least error. */
static void reduce_to_two(struct cell_colours *found, const struct display_mode *display)
{
    int distances[MAX_CELL_PIXELS][MAX_CELL_PIXELS];
    int least = INT_MAX, first = 0, second = 1;
    unsigned pixels[2] = {0};

    assert(found->count > 2);
    for (int a = 0; a < found->count; a++)
        for (int b = 0; b <= a; b++)
            distances[a][b] = distances[b][a] =
                rgb_distance(colour_rgb(display_colour(display, found->colours[a])),
                             colour_rgb(display_colour(display, found->colours[b])));
    for (int a = 0; a < found->count; a++) {
        for (int b = a + 1; b < found->count; b++) {
            int error = 0;

            for (int i = 0; i < found->count; i++)
                error += found->weights[i] * min_int(distances[a][i], distances[b][i]);
            if (error < least) {
                least = error;
                first = a;
                second = b;
            }
        }
    }
    for (int i = 0; i < found->count; i++)
        pixels[distances[second][i] < distances[first][i]] |= found->pixels[i];
    *found = (struct cell_colours){
        2, {found->colours[first], found->colours[second]}, .pixels = {pixels[0], pixels[1]}};
}

/* The top left pixel is always background: many fonts leave a hairline above a glyph. */
static struct cell cell_of(const struct cell_colours *found, int cell_height)
{
    int fg = found->count == 2 && found->pixels[0] & 1, bg = found->count == 2 && !fg;
    unsigned pattern = found->count == 2 ? found->pixels[fg] : 0;

    return (struct cell){block_character(pattern, cell_height),
                         {0},
                         found->colours[fg],
                         found->colours[bg],
                         ATTR_PIXELS};
}

/* Makes `cell` show its pixels; those that are see-through take its background. */
static struct cell convert_cell(const struct block_canvas *canvas, int column, int row,
                                struct cell cell, bool *opaque)
{
    const struct pixel_layer *layer = &canvas->whole;
    struct cell_colours found;
    int pixels = CELL_WIDTH * layer->cell_height, drawn = 0;

    found.count = 0;
    for (int i = 0; i < pixels; i++) {
        int at = pixel_layer_index(layer, column, row, i);
        uint8_t colour = layer->colours[at];

        drawn += colour != INK_NONE;
        add_pixel(&found, i, colour != INK_NONE ? colour : cell.bg,
                  layer->depths[at] >= DEPTH_OF_FOREGROUND ? FOREGROUND_WEIGHT : 1);
    }
    if (found.count > 2)
        reduce_to_two(&found, &canvas->display);
    *opaque = drawn == pixels;
    return drawn > 0 ? cell_of(&found, layer->cell_height) : cell;
}

static void show_row(struct block_canvas *canvas, struct grid *grid, int row)
{
    struct cell *converted = &canvas->converted[row * canvas->whole.cells.width];
    uint8_t *stale = &canvas->stale[row * canvas->whole.cells.width];
    int first = grid->clip.x, end = first + grid->clip.width;
    struct cell *cell = grid_cell(grid, first, row);

    for (int column = first; column < end; column++, cell++) {
        bool opaque;

        if (cell_has_text(cell))
            continue;
        if (converted[column].code && !stale[column]) {
            *cell = converted[column];
            continue;
        }
        *cell = convert_cell(canvas, column, row, *cell, &opaque);
        converted[column] = opaque ? *cell : (struct cell){0};
        stale[column] = 0;
    }
}

void block_canvas_show(struct block_canvas *canvas, struct grid *grid)
{
    struct rect clip = grid->clip;

    for (int row = clip.y; row < clip.y + clip.height && clip.width > 0; row++)
        show_row(canvas, grid, row);
}
