#include "view/icon.h"

#include "gfx/big_font.h"
#include "view/board.h"
#include "view/item_icon.h"

static const struct point corner = {0, 0};

static void begin(struct board *board, struct grid *grid, int x, int y,
                  const struct display_mode *display, int scale, int tick)
{
    board_begin(board, grid, x, y, (struct size){1, 1}, display, scale, THEME_CASTLE, tick);
}

void icon_item(struct grid *grid, int x, int y, const struct display_mode *display, int scale,
               enum item item)
{
    struct board board;

    begin(&board, grid, x, y, display, scale, 0);
    if (item != ITEM_NONE)
        item_icon_draw(&board, corner, item);
    board_show(&board);
}

void icon_bomb(struct grid *grid, int x, int y, const struct display_mode *display, int scale)
{
    struct board board;

    begin(&board, grid, x, y, display, scale, 0);
    board_tile(&board, corner, (struct tile){0});
    board_bomb(&board, corner, 3 * TICKS_PER_SECOND / 2, false);
    board_show(&board);
}

void icon_fire(struct grid *grid, int x, int y, const struct display_mode *display, int scale)
{
    struct board board;

    begin(&board, grid, x, y, display, scale, 0);
    board_fire(&board, corner, 0, FIRE_TICKS / 3);
    board_show(&board);
}

void icon_player(struct grid *grid, int x, int y, const struct display_mode *display, int scale,
                 int player, int team, enum pose pose, int age)
{
    static const int states[] = {[POSE_FALLEN] = PLAYER_DEAD, [POSE_TRAPPED] = PLAYER_TRAPPED};
    struct figure figure = {
        .player = player,
        .in_team = team != NO_TEAM,
        .team = team,
        .state = states[pose],
        .stride = pose == POSE_CHEER && !display->reduced_motion ? age / 6 % 2 : 0,
        .cheering = pose == POSE_CHEER,
        .trapped_ticks = MAX_TRAP,
    };
    struct board board;

    /* The board has a tile to spare above, for the hat. */
    scale = display_has_pixels(display) ? scale : SCALE_TEXT;
    int above = scale_size(scale, 1, 1).height;

    board_begin(&board, grid, x, y - above, (struct size){1, 2 + scale % 2}, display, scale,
                THEME_CASTLE, age);
    board_figure(&board, point_at(0, scale == SCALE_TEXT ? above : 2 * above), &figure);
    board_show(&board);
}

static void draw_logo_bomb(struct grid *grid, struct rect place, const struct display_mode *display,
                           int age)
{
    struct sprite bomb = sprite_find("logo-bomb", 2 * place.height);
    struct canvas canvas;

    canvas_begin(&canvas, place.width, 2 * place.height, INK_NONE);
    sprite_draw(&canvas, 0, 0, &bomb, display->reduced_motion ? 0 : age / 4, 0,
                sprite_inks(display));
    canvas_show(&canvas, grid, place.x, place.y);
}

void icon_logo(struct grid *grid, struct rect area, const struct display_mode *display, int age)
{
    static const char name[] = "BOOM";

    for (int font = FONT_HUGE; font >= FONT_LARGE; font--) {
        struct size text = big_font_size(font, name);
        int bomb = display_has_pixels(display) ? 2 * text.height + 1 : 0;
        struct rect place = rect_centre(area, text.width + bomb, text.height);

        if (place.width <= area.width && place.height <= area.height) {
            big_font_draw(grid, place.x, place.y, font, SHADES_FIRE, name);
            draw_logo_bomb(grid,
                           (struct rect){place.x + text.width + 1, place.y, bomb - 1, text.height},
                           display, age);
            return;
        }
    }
    big_font_fit(grid, area, SHADES_FIRE, name);
}
