#include "view/board.h"

#include <string.h>

#include "base/text.h"
#include "view/board_draw.h"
#include "view/map_theme.h"

void board_begin(struct board *board, struct grid *grid, int x, int y, struct size tiles,
                 const struct display_mode *display, int scale, enum theme theme, int tick)
{
    board->scale = display_has_pixels(display) ? max_int(scale, SCALE_TEXT) : SCALE_TEXT;

    struct size size = scale_size(board->scale, tiles.width, tiles.height);

    board->grid = grid_part(grid, (struct rect){x, y, size.width, size.height});
    board->display = display;
    board->tiles = tiles;
    board->theme = theme;
    board->tick = tick;
    board->label_count = 0;
    scenery_inks(&board->inks, theme, display);
    if (board->scale == SCALE_SMALLEST && display->depth == DEPTH_256)
        scenery_subdue(&board->inks);
    canvas_begin(&board->canvas, brush_is_text(board) ? 0 : size.width,
                 brush_is_text(board) ? 0 : tiles.height * board->scale, INK_NONE);
}

static bool label_shows(const struct board *board, const struct board_label *label)
{
    return canvas_get(&board->canvas, label->cell.x, 2 * label->cell.y) == label->bg &&
           canvas_get(&board->canvas, label->cell.x, 2 * label->cell.y + 1) == label->bg;
}

void board_show(struct board *board)
{
    canvas_show(&board->canvas, &board->grid, 0, 0);
    for (int i = 0; i < board->label_count; i++) {
        const struct board_label *label = &board->labels[i];
        struct cell *cell = grid_cell(&board->grid, label->cell.x, label->cell.y);

        if (cell && label_shows(board, label))
            *cell = (struct cell){label->code, {0}, label->fg, label->bg, label->attrs};
    }
}

struct point board_spot(const struct board *board, struct point tile)
{
    return point_at(tile.x * board->scale, brush_is_text(board) ? tile.y : tile.y * board->scale);
}

/* From a centre in tenths of a sub-cell to the nearest pixel of the corner. */
static int corner_pixel(int tenths, int scale)
{
    enum { TILE = SUBCELLS * STEP_COST };

    return ((tenths - STEP_COST) * scale + TILE / 2) / TILE;
}

struct point board_walker_spot(const struct board *board, const struct walker *walker)
{
    /*
     * A step is taken at once and paid for after, so the debt says how far behind to draw. A little
     * of it is forgiven, so that a key shows in its first frame.
     */
    int behind = board->scale > SUBCELLS ? max_int(walker->move_cost_left - CURSED_SPEED, 0) : 0;
    struct point at = point_move(point_at(walker->at.x * STEP_COST, walker->at.y * STEP_COST),
                                 walker->skid ? walker->skid : walker->facing, -behind);

    return point_at(corner_pixel(at.x, board->scale), brush_is_text(board)
                                                          ? tile_of(walker->at).y
                                                          : corner_pixel(at.y, board->scale));
}

static void write_rows(struct board *board, struct point spot, uint8_t colour, const char *text)
{
    for (int x = 0; *text; text++) {
        if (*text == '\n') {
            spot.y++;
            x = 0;
        } else {
            grid_put(&board->grid, spot.x + x++, spot.y, (unsigned char)*text,
                     STYLE(colour, brush_ink(board, 'z'), ATTR_BOLD));
        }
    }
}

void board_picture(struct board *board, struct point spot, const struct picture *picture)
{
    if (brush_is_text(board)) {
        write_rows(board, spot, picture->colour, picture->text ? picture->text : "");
        return;
    }

    struct sprite sprite = sprite_find(picture->sprite, max_int(picture->tiles, 1) * board->scale);

    brush_dip(board, picture->colour);
    sprite_draw(&board->canvas, spot.x, spot.y, &sprite, picture->frame, picture->turn,
                &board->inks);
}

void brush_dip(struct board *board, uint8_t colour)
{
    board->inks.of['A'] = colour;
    board->inks.of['a'] = colour_darker(colour);
}

int brush_beat(const struct board *board, int pace)
{
    bool lively = board->display->effect_level == EFFECTS_FULL && !board->display->reduced_motion;

    return lively ? board->tick / pace : 0;
}

void brush_sprite(struct board *board, struct point spot, const char *name, int frame, int turn)
{
    struct sprite sprite = sprite_find(name, board->scale);

    sprite_draw(&board->canvas, spot.x, spot.y, &sprite, frame, turn, &board->inks);
}

void brush_text(struct board *board, struct point spot, struct style style, const char *text)
{
    grid_text(&board->grid, spot.x, spot.y, style, text);
}

void brush_label(struct board *board, struct point spot, struct style style, const char *text)
{
    int width = board->canvas.width, row = spot.y / 2, count = board->label_count;

    if (spot.y < 0 || 2 * row + 1 >= board->canvas.height)
        return;

    uint8_t *above = &board->canvas.pixels[2 * row * width], *below = above + width;

    for (int x = spot.x; *text && x < width && count < BOARD_MAX_LABELS; x++) {
        uint32_t code = text_next(&text);

        if (x < 0)
            continue;

        uint8_t behind = style.bg ? style.bg : below[x];

        above[x] = below[x] = behind;
        if (code != ' ')
            board->labels[count++] =
                (struct board_label){point_at(x, row), code, style.fg, behind, style.attrs};
    }
    board->label_count = count;
}

int brush_turn(enum direction dir)
{
    static const int turns[DIR_COUNT] = {
        [DIR_UP] = SPRITE_TRANSPOSE | SPRITE_FLIP_Y,
        [DIR_DOWN] = SPRITE_TRANSPOSE,
        [DIR_LEFT] = SPRITE_FLIP_X,
    };

    return turns[dir];
}
