#include "view/board_layout.h"

/* In images, at least an eighth of the outer wall shows. */
enum { THINNEST_WALL_FRACTION = 8 };

static struct size pixels_of(const struct picture_scale *scale, struct size tiles)
{
    return (struct size){tiles.width * scale->tile.width, tiles.height * scale->tile.height};
}

struct board_layout board_layout_text(struct size tiles)
{
    struct board_layout layout = {
        .tiles = tiles, .text = true, .scale = {.tile = {TEXT_TILE_COLUMNS, 1}, .cell = {1, 1}}};

    layout.cells = pixels_of(&layout.scale, tiles);
    return layout;
}

/* The pixels inside the outer wall, with the least of that wall that must show. */
static struct size thinnest(const struct picture_scale *scale, struct size tiles)
{
    struct size inside = pixels_of(scale, (struct size){tiles.width - 2, tiles.height - 2});

    if (!scale->images)
        return (struct size){inside.width + 2 * scale->cell.width, inside.height};
    return (struct size){inside.width + 2 * scale->tile.width / THINNEST_WALL_FRACTION,
                         inside.height + 2 * scale->tile.height / THINNEST_WALL_FRACTION};
}

/* Where a row or column of tiles begins in `room` pixels. Block characters keep to whole cells. */
static int origin_in(int room, int tiles, int tile, int step)
{
    int inside = (tiles - 2) * tile;

    if (tiles * tile <= room)
        return (room - tiles * tile) / 2 / step * step;
    return min_int(((room - inside) / step + 1) / 2 * step, tile) - tile;
}

static struct board_layout place(const struct picture_scale *scale, struct size tiles,
                                 struct size room)
{
    struct size whole = picture_cells(scale, pixels_of(scale, tiles));
    struct size cells = {min_int(whole.width, room.width), min_int(whole.height, room.height)};
    struct size cell = scale->cell, step = scale->images ? (struct size){1, 1} : cell;

    return (struct board_layout){
        .tiles = tiles,
        .scale = *scale,
        .cells = cells,
        .origin = point_at(
            origin_in(cells.width * cell.width, tiles.width, scale->tile.width, step.width),
            origin_in(cells.height * cell.height, tiles.height, scale->tile.height, step.height)),
    };
}

static bool is_allowed(const struct display_mode *display, const struct picture_scale *scale)
{
    return scale->images || display->max_tile == 0 ||
           scale->tile.width <= display->max_tile * scale->cell.width;
}

struct board_layout board_layout_fit(const struct display_mode *display, struct size tiles,
                                     bool walled, struct size room)
{
    struct board_layout text = board_layout_text(tiles);
    struct picture_scale scale;

    for (int n = 0; picture_scale_at(display, n, &scale); n++) {
        struct size least = walled ? thinnest(&scale, tiles) : pixels_of(&scale, tiles);

        if (is_allowed(display, &scale) && size_fits(picture_cells(&scale, least), room))
            return place(&scale, tiles, room);
    }
    if (!size_fits(text.cells, room))
        text.cells = (struct size){0};
    return text;
}

struct size icon_size(int columns, int tiles)
{
    return (struct size){tiles * columns, (tiles * columns + 1) / 2};
}

struct board_layout board_layout_icon(const struct display_mode *display, int columns, int tiles)
{
    struct size square = {tiles, tiles}, box = icon_size(columns, tiles);
    struct display_mode unlimited = *display;

    unlimited.max_tile = 0;

    struct board_layout layout = board_layout_fit(&unlimited, square, false, box);
    struct size cell = layout.scale.cell, pixels = pixels_of(&layout.scale, square);
    int step = layout.scale.images ? 1 : cell.width;

    if (layout.text || columns <= TEXT_TILE_COLUMNS)
        return board_layout_text(square);
    layout.cells = box;
    layout.origin = point_at((box.width * cell.width - pixels.width) / 2 / step * step,
                             layout.scale.images ? box.height * cell.height - pixels.height
                                                 : (box.height * cell.height - pixels.height) /
                                                       cell.height * cell.height);
    return layout;
}

int board_layout_columns(const struct board_layout *layout)
{
    return picture_cells(&layout->scale, layout->scale.tile).width;
}

bool board_layout_is_larger(const struct board_layout *a, const struct board_layout *b)
{
    if (a->text || b->text)
        return !a->text;
    return a->scale.tile.width != b->scale.tile.width ? a->scale.tile.width > b->scale.tile.width
                                                      : a->scale.tile.height > b->scale.tile.height;
}

struct point board_layout_tile_at(const struct board_layout *layout, int column, int row)
{
    const struct picture_scale *scale = &layout->scale;
    int x = (2 * column + 1) * scale->cell.width / 2 - layout->origin.x;
    int y = (2 * row + 1) * scale->cell.height / 2 - layout->origin.y;

    if (column < 0 || row < 0 || x < 0 || y < 0)
        return point_at(-1, -1);
    return point_at(x / scale->tile.width, y / scale->tile.height);
}
