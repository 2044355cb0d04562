#include "gfx/block_canvas.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { CELL_WIDTH = 2, MAX_CELL_PIXELS = 8, FOREGROUND_WEIGHT = 3 };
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
    placements_free(&canvas->drawn);
    free(canvas->colours);
    free(canvas->depths);
    free(canvas->converted);
    *canvas = (struct block_canvas){0};
}

static bool start_afresh(struct block_canvas *canvas, const struct display_mode *display,
                         struct size cells, int cell_height)
{
    size_t count = (size_t)cells.width * (size_t)cells.height + 1;
    size_t pixels = count * CELL_WIDTH * (size_t)cell_height;

    block_canvas_free(canvas);
    *canvas = (struct block_canvas){
        .display = *display,
        .cells = cells,
        .cell_height = cell_height,
        .colours = calloc(pixels, sizeof *canvas->colours),
        .depths = calloc(pixels, sizeof *canvas->depths),
        .converted = calloc(count, sizeof *canvas->converted),
    };
    if (canvas->colours && canvas->depths && canvas->converted)
        return true;
    block_canvas_free(canvas);
    return false;
}

/* Draws what lies in `area` of a placement, over whatever has a depth no greater. */
static void draw(struct block_canvas *canvas, const struct placement *placement, struct rect area)
{
    uint8_t colours[ART_LETTERS];
    char letters[BITMAP_MAX_WIDTH];

    bitmap_xterm_colours(&placement->bitmap, canvas->display.depth, colours);
    for (int y = area.y; y < area.y + area.height; y++) {
        const char *letter = letters + placement->part.x + area.x - placement->x;
        int start = y * canvas->cells.width * CELL_WIDTH + area.x;

        bitmap_letters(&placement->bitmap, placement->part.y + y - placement->y, letters);
        for (int at = start; at < start + area.width; at++) {
            uint8_t colour = colours[*letter++ & 0x7f];

            if (colour != INK_NONE && canvas->depths[at] <= placement->depth) {
                canvas->colours[at] = colour;
                canvas->depths[at] = (uint16_t)placement->depth;
            }
        }
    }
}

static void clear_cells(struct block_canvas *canvas, struct rect cells)
{
    struct rect area = rect_in_pixels(cells, (struct size){CELL_WIDTH, canvas->cell_height});

    for (int y = area.y; y < area.y + area.height; y++) {
        int start = y * canvas->cells.width * CELL_WIDTH + area.x;

        memset(&canvas->colours[start], INK_NONE, (size_t)area.width);
        memset(&canvas->depths[start], 0, (size_t)area.width * sizeof *canvas->depths);
    }
    for (int y = cells.y; y < cells.y + cells.height; y++)
        memset(&canvas->converted[y * canvas->cells.width + cells.x], 0,
               (size_t)cells.width * sizeof *canvas->converted);
}

struct update {
    struct block_canvas *canvas;
    const struct placements *list;
};

/* Draws the cells that `area` touches anew. */
static void redraw(void *context, struct rect area)
{
    const struct update *update = context;
    struct size cell = {CELL_WIDTH, update->canvas->cell_height};
    struct rect cells = rect_in_cells(area, cell);

    clear_cells(update->canvas, cells);
    area = rect_in_pixels(cells, cell);
    for (int i = 0, count = placements_count(update->list); i < count; i++) {
        const struct placement *placement = placements_at(update->list, i);
        struct rect inside = rect_overlap(area, placement_area(placement));

        if (inside.width > 0 && inside.height > 0)
            draw(update->canvas, placement, inside);
    }
}

static bool is_like(const struct block_canvas *canvas, const struct display_mode *display,
                    struct size cells, int cell_height)
{
    return canvas->cells.width == cells.width && canvas->cells.height == cells.height &&
           canvas->cell_height == cell_height && canvas->display.depth == display->depth;
}

bool block_canvas_update(struct block_canvas *canvas, const struct display_mode *display,
                         struct size cells, int cell_height, const struct placements *list)
{
    struct update update = {canvas, list};
    struct placement_changes changes;

    if (!is_like(canvas, display, cells, cell_height) &&
        !start_afresh(canvas, display, cells, cell_height))
        return false;
    if (!placements_compare(&canvas->drawn, list, &changes))
        return false;
    canvas->display = *display;
    if (changes.count > placements_count(list) / 2)
        redraw(&update, (struct rect){0, 0, cells.width * CELL_WIDTH, cells.height * cell_height});
    else
        placement_changes_visit(&changes, &canvas->drawn, list, redraw, &update);
    placement_changes_free(&changes);
    placements_copy(&canvas->drawn, list);
    return true;
}

/* Where the pixel numbered `pixel` of a cell is in the canvas's arrays. */
static int pixel_index(const struct block_canvas *canvas, int column, int row, int pixel)
{
    return (row * canvas->cell_height + pixel / CELL_WIDTH) * canvas->cells.width * CELL_WIDTH +
           column * CELL_WIDTH + pixel % CELL_WIDTH;
}

int block_canvas_depth(const struct block_canvas *canvas, int column, int row)
{
    int depth = 0;

    for (int i = 0; i < CELL_WIDTH * canvas->cell_height; i++)
        depth = max_int(depth, canvas->depths[pixel_index(canvas, column, row, i)]);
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

/* See-through pixels take the background that `cell` has. */
static void convert_cell(struct block_canvas *canvas, int column, int row, struct cell *cell)
{
    struct cell_colours found;
    int pixels = CELL_WIDTH * canvas->cell_height, drawn = 0;

    found.count = 0;
    for (int i = 0; i < pixels; i++) {
        int at = pixel_index(canvas, column, row, i);
        uint8_t colour = canvas->colours[at];

        drawn += colour != INK_NONE;
        add_pixel(&found, i, colour != INK_NONE ? colour : cell->bg,
                  canvas->depths[at] >= DEPTH_OF_FOREGROUND ? FOREGROUND_WEIGHT : 1);
    }
    if (found.count > 2)
        reduce_to_two(&found, &canvas->display);
    if (drawn > 0)
        *cell = cell_of(&found, canvas->cell_height);
    if (drawn == pixels)
        canvas->converted[row * canvas->cells.width + column] = *cell;
}

void block_canvas_show(struct block_canvas *canvas, struct grid *grid)
{
    struct rect clip = grid->clip;

    for (int row = clip.y; row < clip.y + clip.height && clip.width > 0; row++) {
        const struct cell *converted = &canvas->converted[row * canvas->cells.width];
        struct cell *cell = grid_cell(grid, clip.x, row);

        for (int column = clip.x; column < clip.x + clip.width; column++, cell++) {
            if (cell_has_text(cell))
                continue;
            if (converted[column].code)
                *cell = converted[column];
            else
                convert_cell(canvas, column, row, cell);
        }
    }
}
