#include "gfx/grid.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "gfx/sprite_list.h"

bool grid_resize(struct grid *grid, int width, int height)
{
    width = clamp_int(width, 0, GRID_MAX_WIDTH);
    height = clamp_int(height, 0, GRID_MAX_HEIGHT);

    struct cell *cells = realloc(grid->cells, ((size_t)width * height + 1) * sizeof *cells);

    if (!cells) {
        grid_free(grid);
        return false;
    }
    *grid = (struct grid){cells,         width,           height,
                          grid->sprites, .stride = width, .clip = {0, 0, width, height}};
    for (int i = 0; i < width * height; i++)
        cells[i] = (struct cell){' ', .fg = INK_TEXT, .bg = INK_BACK};
    return true;
}

void grid_free(struct grid *grid)
{
    free(grid->cells);
    *grid = (struct grid){0};
}

struct grid grid_part(const struct grid *grid, struct rect area)
{
    struct grid part = *grid;

    part.width = max_int(area.width, 0);
    part.height = max_int(area.height, 0);
    part.left += area.x;
    part.top += area.y;
    part.clip = rect_overlap(grid->clip, area);
    part.clip.x -= area.x;
    part.clip.y -= area.y;
    return part;
}

struct rect grid_rect(const struct grid *grid)
{
    return (struct rect){0, 0, grid->width, grid->height};
}

static void blank(struct cell *cell)
{
    *cell = (struct cell){' ', .fg = cell->fg, .bg = cell->bg, .attrs = cell->attrs};
}

struct cell *grid_claim(struct grid *grid, int x, int y, int width)
{
    struct cell *first = grid_cell(grid, x, y);

    if (!first || width < 1 || x + width > grid->clip.x + grid->clip.width)
        return NULL;
    if (first->code == CELL_TAIL)
        blank(first - 1);
    if (grid->left + x + width < grid->stride && first[width].code == CELL_TAIL)
        blank(first + width);
    return first;
}

void grid_clear(struct grid *grid)
{
    if (grid->sprites && grid->width == grid->stride && grid->top == 0)
        sprite_list_clear(grid->sprites);
    grid_fill(grid, grid_rect(grid), ' ', STYLE(INK_TEXT, INK_BACK));
}

void grid_fill(struct grid *grid, struct rect area, uint32_t code, struct style style)
{
    const struct cell *model = NULL; /* a row that the rest can be copied from */

    area = rect_overlap(area, grid->clip);
    for (int y = area.y; y < area.y + area.height && area.width > 0; y++) {
        struct cell *row = grid_claim(grid, area.x, y, area.width);

        if (model)
            memcpy(row, model, (size_t)area.width * sizeof *row);
        for (int i = 0; !model && i < area.width; i++)
            cell_set(&row[i], code, style);
        model = style.bg ? row : NULL;
    }
}

/* A combining character joins the one that ends just before column `x`. */
static void add_accent(struct grid *grid, int x, int y, uint32_t code)
{
    struct cell *cell = grid_cell(grid, x - 1, y);

    if (!cell || code > UINT16_MAX)
        return;
    if (cell->code == CELL_TAIL)
        cell--;
    for (int i = 0; i < CELL_ACCENTS; i++) {
        if (!cell->accents[i]) {
            cell->accents[i] = code;
            return;
        }
    }
}

int grid_put(struct grid *grid, int x, int y, uint32_t code, struct style style)
{
    int width = text_char_width(code);

    if (width == 0)
        add_accent(grid, x, y, code);
    if (width <= 0)
        return 0;

    struct cell *cell = grid_claim(grid, x, y, width);

    if (!cell) { /* perhaps one half of a wide character is in view */
        grid_fill(grid, (struct rect){x, y, width, 1}, ' ', style);
        return width;
    }
    cell_set(cell, code, style);
    if (width == 2) {
        cell[1] = cell[0];
        cell[1].code = CELL_TAIL;
    }
    return width;
}

void grid_dim(struct grid *grid, struct rect area)
{
    area = rect_overlap(area, grid->clip);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            grid_cell(grid, x, y)->attrs |= ATTR_DIMMED;
}

void grid_pixel(struct grid *grid, int x, int y, uint8_t colour)
{
    struct cell *cell = y < 0 || colour == INK_NONE ? NULL : grid_claim(grid, x, y / 2, 1);

    if (!cell)
        return;

    uint8_t above = cell->bg, below = cell->attrs & ATTR_PIXELS ? cell->fg : cell->bg;

    if (cell->attrs & ATTR_DIMMED) { /* the other pixel would light up again */
        above = COLOUR_BLACK;
        below = COLOUR_BLACK;
    }
    *cell = y % 2 ? cell_of_pixels(above, colour) : cell_of_pixels(colour, below);
}

static void dump_code(struct buffer *out, uint32_t code)
{
    char bytes[TEXT_CHAR_MAX];

    if (code)
        buffer_add(out, bytes, text_encode(code, bytes));
}

void cell_dump(const struct cell *cell, struct buffer *out)
{
    dump_code(out, cell->code);
    for (int i = 0; i < CELL_ACCENTS && !(cell->attrs & ATTR_IMAGE); i++)
        dump_code(out, cell->accents[i]);
}
