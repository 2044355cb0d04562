#include "gfx/sprite_list.h"

#include <string.h>

void sprite_list_clear(struct sprite_list *list)
{
    placements_clear(&list->placements);
    list->picture_count = list->small_count = 0;
}

void sprite_list_free(struct sprite_list *list)
{
    placements_free(&list->placements);
    placements_free(&list->scenery.placements);
    buffer_free(&list->scenery.key);
    block_canvas_free(&list->large_canvas);
    for (int i = 0; i < SMALL_CANVASES; i++)
        block_canvas_free(&list->small_canvases[i]);
}

/* How a cell shows a picture. */
enum showing { HIDDEN, SHOWN, SHOWN_DIMMED };

static enum showing showing_at(const struct grid *frame, int x, int y, int picture)
{
    const struct cell *cell = grid_cell(frame, x, y);

    if (!cell || !(cell->attrs & ATTR_IMAGE) || cell_first_picture(cell) > picture)
        return HIDDEN;
    return cell->attrs & ATTR_DIMMED ? SHOWN_DIMMED : SHOWN;
}

/* How many rows of `cells`, from its first, show a picture just as the first does. */
static int rows_alike(const struct grid *frame, struct rect cells, int picture)
{
    for (int rows = 1; rows < cells.height; rows++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            if (showing_at(frame, x, cells.y + rows, picture) !=
                showing_at(frame, x, cells.y, picture))
                return rows;
    return cells.height;
}

/* Adds a part of `placement` for each run of cells that shows it, in rows that are all alike. */
static void add_runs(const struct grid *frame, struct size cell, const struct placement *placement,
                     struct rect band, struct placements *visible)
{
    for (int x = band.x, end; x < band.x + band.width; x = end) {
        enum showing showing = showing_at(frame, x, band.y, placement->picture);
        struct placement lit = *placement;

        for (end = x + 1; end < band.x + band.width; end++)
            if (showing_at(frame, end, band.y, placement->picture) != showing)
                break;
        if (showing == SHOWN_DIMMED)
            lit.bitmap.lighting = LIGHTING_DIMMED;
        if (showing != HIDDEN)
            placements_add_within(
                visible, &lit,
                rect_in_pixels((struct rect){x, band.y, end - x, band.height}, cell));
    }
}

/* This holds for nearly every sprite, and is quicker to find out than which parts show. */
static bool is_wholly_shown(const struct grid *frame, struct rect cells, int picture)
{
    if (!size_fits(rect_size(cells), rect_size(rect_overlap(cells, frame->clip))))
        return false;
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        const struct cell *cell = grid_cell(frame, cells.x, y);

        for (int i = 0; i < cells.width; i++, cell++)
            if (cell->attrs != ATTR_IMAGE || cell_first_picture(cell) > picture)
                return false;
    }
    return true;
}

static void add_visible_parts(const struct grid *frame, struct size cell,
                              const struct placement *placement, struct placements *visible)
{
    struct rect cells = rect_in_cells(placement_area(placement), cell);

    if (is_wholly_shown(frame, cells, placement->picture)) {
        placements_add(visible, placement);
        return;
    }
    while (cells.height > 0) {
        int rows = rows_alike(frame, cells, placement->picture);

        add_runs(frame, cell, placement, (struct rect){cells.x, cells.y, cells.width, rows},
                 visible);
        cells.y += rows;
        cells.height -= rows;
    }
}

void sprite_list_visible(const struct grid *frame, struct size cell, struct placements *visible)
{
    placements_clear(visible);
    for (int i = 0; frame->sprites && i < placements_count(&frame->sprites->placements); i++)
        add_visible_parts(frame, cell, placements_at(&frame->sprites->placements, i), visible);
}

void sprite_list_paint(const struct grid *frame, const struct placements *visible,
                       const struct display_mode *display, struct rect cells, uint32_t *rgb)
{
    struct size cell = display->cell;
    struct rect area = rect_in_pixels(cells, cell);

    for (int row = 0; row < cells.height; row++) {
        uint32_t *first = &rgb[row * cell.height * area.width];

        for (int column = 0; column < cells.width; column++) {
            struct cell shown =
                display_convert_cell(display, *grid_cell(frame, cells.x + column, cells.y + row));
            uint32_t back =
                colour_rgb(display->depth == DEPTH_256 ? shown.bg : colour_of_ansi(shown.bg));

            for (int x = 0; x < cell.width; x++)
                first[column * cell.width + x] = back;
        }
        for (int y = 1; y < cell.height; y++)
            memcpy(first + y * area.width, first, (size_t)area.width * sizeof *rgb);
    }
    placements_paint(visible, area, rgb);
}
