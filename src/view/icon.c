#include "view/icon.h"

#include "game/arena/world.h"
#include "gfx/big_font.h"
#include "view/hazard.h"
#include "view/item_icon.h"
#include "view/terrain.h"

enum { SPARK_TICKS = 4 };

static const struct point only_tile = {0, 0};

int icon_player_chip(struct grid *grid, int x, int y, const struct display_mode *display,
                     int player, int team)
{
    struct style style = {COLOUR_BLACK, player_colour(display, player, team), ATTR_BOLD};
    const char text[] = {team == NO_TEAM ? ' ' : *team_name(display, team), (char)('1' + player),
                         ' ', '\0'};

    return grid_text(grid, x, y, style, text);
}

void icon_item(struct grid *grid, int x, int y, const struct display_mode *display, int columns,
               enum item item)
{
    struct board board;

    board_begin_icon(&board, grid, x, y, display, columns, 1);
    if (item != ITEM_NONE)
        item_icon_draw(&board, board_spot(&board, only_tile), item);
    board_end(&board);
}

/* A black bomb needs a floor behind it. */
void icon_bomb(struct grid *grid, int x, int y, const struct display_mode *display, int columns)
{
    struct board board;

    board_begin_icon(&board, grid, x, y, display, columns, 1);

    struct terrain_art art = terrain_art_find(&board, THEME_CASTLE);

    terrain_draw_tile(&board, &art, only_tile, (struct tile){0});
    hazard_draw_bomb(&board, board_spot(&board, only_tile),
                     (struct bomb_look){.ticks_left = BOMB_HOT_TICKS + 8});
    board_end(&board);
}

void icon_fire(struct grid *grid, int x, int y, const struct display_mode *display, int columns)
{
    struct board board;

    board_begin_icon(&board, grid, x, y, display, columns, 1);
    hazard_draw_fire(&board, only_tile, 0, FIRE_TICKS / 3);
    board_end(&board);
}

void icon_player(struct grid *grid, int x, int y, const struct display_mode *display, int columns,
                 struct portrait portrait)
{
    static const int states[] = {[POSE_FALLEN] = PLAYER_DEAD, [POSE_TRAPPED] = PLAYER_TRAPPED};
    struct figure figure = {
        .player = portrait.player,
        .character = portrait.character % CHARACTER_COUNT,
        .in_team = portrait.team != NO_TEAM,
        .team = portrait.team,
        .state = states[portrait.pose],
        .cheering = portrait.pose == POSE_CHEER,
        .crowned = portrait.crowned,
        .trapped_ticks = MAX_TRAP,
    };
    struct board board;

    board_begin_icon(&board, grid, x, y, display, columns, 1);
    board.tick = portrait.age;
    character_draw(&board, board_spot(&board, only_tile), &figure);
    board_end(&board);
}

int icon_player_rise(const struct display_mode *display, int columns)
{
    return display->images != IMAGES_NONE ? (icon_size(columns, 1).height + 1) / 2 : 0;
}

bool icon_illustration(struct grid *grid, struct rect area, const struct display_mode *display,
                       const char *name, int frame)
{
    struct picture_scale scale;
    struct picture picture;

    for (int n = 0; picture_scale_at(display, n, &scale) && scale.images; n++) {
        const struct sprite *sprite = sprite_find(scale.art, name);
        struct size size = picture_sprite_size(&scale, sprite);
        struct rect room = rect_in_pixels((struct rect){0, 0, area.width, area.height}, scale.cell);
        struct rect place = rect_centre(room, size.width, size.height);

        if (size_fits(size, rect_size(room)) && size.width >= sprite->size.width) {
            picture_begin(&picture, grid, area, display, &scale);
            picture_draw(&picture, place.x, place.y, 0, (struct bitmap){sprite, .frame = frame});
            picture_end(&picture);
            return true;
        }
    }
    return false;
}

static void draw_logo_bomb(struct grid *grid, struct rect area, const struct display_mode *display,
                           int frame)
{
    struct picture_scale half_blocks = {ART_HALF_BLOCKS, {2, 1}, {2, 2}, false};
    const struct sprite *bomb =
        sprite_find(ART_HALF_BLOCKS, area.height > 4 ? "large bomb" : "small bomb");
    struct picture picture;

    picture_begin(&picture, grid, area, display, &half_blocks);
    picture_draw(&picture, 0, 0, 0, (struct bitmap){bomb, .frame = frame});
    picture_end(&picture);
}

void icon_logo(struct grid *grid, struct rect area, const struct display_mode *display, int age)
{
    static const char name[] = "BOOM";
    int frame = display->reduced_motion ? 0 : age / SPARK_TICKS;

    if (icon_illustration(grid, area, display, "logo", frame))
        return;
    for (int font = FONT_HUGE; font >= FONT_LARGE; font--) {
        struct size text = big_font_size(font, name);
        int bomb = display_has_pixels(display) ? 2 * text.height + 1 : 0;
        struct rect place = rect_centre(area, text.width + bomb, text.height);

        if (size_fits(rect_size(place), rect_size(area))) {
            big_font_draw(grid, place.x, place.y, font, SHADES_FIRE, name);
            draw_logo_bomb(grid,
                           (struct rect){place.x + text.width + 1, place.y, bomb - 1, text.height},
                           display, frame);
            return;
        }
    }
    big_font_fit(grid, area, SHADES_FIRE, name);
}
