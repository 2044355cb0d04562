#include "view/board.h"

#include <string.h>

#include "base/text.h"

enum { NAME_SIZE = 48, ACTOR_ORDERS = 256, ACTOR_ROWS_A_TILE = 8 };

void board_begin(struct board *board, struct grid *grid, int x, int y,
                 const struct board_layout *layout, const struct display_mode *display, int tick)
{
    *board = (struct board){.display = display, .layout = *layout, .tick = tick};
    picture_begin(&board->picture, grid,
                  (struct rect){x, y, layout->cells.width, layout->cells.height}, display,
                  &layout->scale);
}

void board_begin_icon(struct board *board, struct grid *grid, int x, int y,
                      const struct display_mode *display, int columns, int tiles)
{
    struct board_layout layout = board_layout_icon(display, columns, tiles);
    struct size margin =
        layout.text ? (struct size){0} : (struct size){(columns + 3) / 4, (columns + 1) / 2};

    layout.cells.width += 2 * margin.width;
    layout.cells.height += margin.height;
    layout.origin.x += margin.width * layout.scale.cell.width;
    layout.origin.y += margin.height * layout.scale.cell.height;
    board_begin(board, grid, x - margin.width, y - margin.height, &layout, display, 0);
}

void board_end(struct board *board)
{
    picture_end(&board->picture);
}

struct point board_spot(const struct board *board, struct point tile)
{
    const struct board_layout *layout = &board->layout;

    return point_at(layout->origin.x + tile.x * layout->scale.tile.width,
                    layout->origin.y + tile.y * layout->scale.tile.height);
}

/* From a body's centre in hundredths of a sub-cell to its corner, in whole steps of pixels. */
static int corner_pixel(int centre, int tile, int step)
{
    enum { TILE = 100 * SUBCELLS };

    /* A tile is added so that the division rounds the same way left of the board. */
    return ((centre - 100 + TILE) * tile / step + TILE / 2) / TILE * step - tile;
}

/*
 * Block art is drawn for two colours a cell, so sideways it keeps to whole cells. Images keep to
 * the art's pixels unless movement is smooth, for then what is sent repeats and compresses better.
 */
static struct size least_step(const struct board *board)
{
    const struct picture_scale *scale = &board->layout.scale;
    int side = art_tile(scale->art).width;
    int zoom =
        scale->tile.width % side == 0 && !board->display->smooth ? scale->tile.width / side : 1;

    return scale->images ? (struct size){zoom, zoom} : (struct size){scale->cell.width, 1};
}

struct point board_moving_spot(const struct board *board, struct point at, enum direction dir,
                               int behind)
{
    const struct picture_scale *scale = &board->layout.scale;
    struct point centre = point_at(at.x * 100, at.y * 100);

    if (board_is_text(board))
        return point_at(corner_pixel(centre.x, scale->tile.width, 1), tile_of(at).y);
    centre = point_move(centre, dir, -behind);

    struct size step = least_step(board);

    return point_at(board->layout.origin.x + corner_pixel(centre.x, scale->tile.width, step.width),
                    board->layout.origin.y +
                        corner_pixel(centre.y, scale->tile.height, step.height));
}

struct point board_shift(const struct board *board, struct point spot, int x, int y)
{
    const struct picture_scale *scale = &board->layout.scale;
    int step = least_step(board).width;

    return point_at(spot.x + x * scale->tile.width / 100 / step * step,
                    spot.y + y * scale->tile.height / 100);
}

struct point board_raise(const struct board *board, struct point spot, int height)
{
    return point_at(spot.x, max_int(board_shift(board, spot, 0, -height).y, min_int(spot.y, 0)));
}

int board_actor_layer(const struct board *board, struct point spot, int order)
{
    int row =
        (spot.y - board->layout.origin.y) * ACTOR_ROWS_A_TILE / board->layout.scale.tile.height;

    return LAYER_ACTORS + clamp_int(row, 0, MAP_MAX_HEIGHT * ACTOR_ROWS_A_TILE) * ACTOR_ORDERS +
           order;
}

int board_beat(const struct board *board, int pace)
{
    bool lively = board->display->effect_level == EFFECTS_FULL && !board->display->reduced_motion;

    return lively ? board->tick / pace : 0;
}

const struct sprite *board_find(const struct board *board, const char *name)
{
    return board_is_text(board) ? NULL : sprite_find(board->layout.scale.art, name);
}

const struct sprite *board_find_pose(const struct board *board, const char *name, const char *pose)
{
    char whole[NAME_SIZE];
    size_t length = strlen(name);

    if (length + 1 + strlen(pose) >= sizeof whole)
        return NULL;
    memcpy(whole, name, length + 1);
    whole[length] = '-';
    memcpy(whole + length + 1, pose, strlen(pose) + 1);
    return board_find(board, whole);
}

void board_draw(struct board *board, struct point spot, int layer, struct bitmap bitmap)
{
    if (!bitmap.sprite)
        return;

    struct size tile = board->layout.scale.tile;
    struct size size = picture_sprite_size(&board->layout.scale, bitmap.sprite);

    bitmap.width = (uint16_t)size.width;
    bitmap.height = (uint16_t)size.height;
    if (board->dimmed && layer <= LAYER_BLOCKS)
        bitmap.lighting = LIGHTING_DIMMED;
    picture_draw(&board->picture, spot.x + (tile.width - size.width) / 2,
                 spot.y + tile.height - size.height, layer, bitmap);
}

void board_sprite(struct board *board, struct point spot, int layer, const char *name, int frame)
{
    board_draw(board, spot, layer, (struct bitmap){board_find(board, name), .frame = frame});
}

void board_write(struct board *board, struct point spot, struct style style, const char *text)
{
    for (int x = spot.x; *text; text++) {
        if (*text == '\n') {
            spot.y++;
            x = spot.x;
        } else {
            grid_put(&board->picture.grid, x++, spot.y, (unsigned char)*text, style);
        }
    }
}

void board_write_look(struct board *board, struct point spot, const struct text_look *look)
{
    board_write(board, spot,
                STYLE(display_ladder_colour(board->display, look->fg),
                      display_ladder_colour(board->display, look->bg), ATTR_BOLD),
                look->text);
}

void board_label(struct board *board, struct point spot, int layer, struct style style,
                 const char *text)
{
    const struct picture_scale *scale = &board->layout.scale;
    int width = text_width(text) * scale->cell.width;
    int last = board->layout.cells.width * scale->cell.width - width;
    int y = spot.y + scale->cell.height - 1;

    /* In a tile of three rows or more, the middle one. */
    y += (scale->tile.height / scale->cell.height - 1) / 2 * scale->cell.height;
    picture_label(&board->picture, clamp_int(spot.x + (scale->tile.width - width) / 2, 0, last), y,
                  layer, style, text);
}
