#include "view/breakout.h"
#include "gfx/picture.h"
#include "view/breakout_images.h"

#include <string.h>

enum {
    FIELD_PIXEL_ROWS = FIELD_HEIGHT / BRICK_HEIGHT, /* how many bricks high the field is */
    SURROUND = 232,
    BALL_CORE = 230,
    HALO = 94,
    STONE_LIGHT = 146,
    STONE_SHADE = 239,
    LIT_STONE = 187,
    LIT_DARK = 137,
};

/* The field as a grid of its own, and a brick's size in it. */
struct field_view {
    struct grid grid;
    int brick_width, brick_height; /* in pixels */
    bool pixels;
    struct rect light; /* the pixels that the ball lights; none if it does not */
};

void ball_trail_follow(struct ball_trail *trail, const struct breakout *game)
{
    memmove(&trail->places[1], trail->places, sizeof trail->places - sizeof trail->places[0]);
    trail->places[0].x = game->x;
    trail->places[0].y = game->y;
    trail->count =
        game->status == BREAKOUT_FLYING ? min_int(trail->count + 1, BALL_TRAIL_LENGTH) : 0;
}

struct rect breakout_field(struct rect area, const struct display_mode *display)
{
    if (display->images != IMAGES_NONE)
        return breakout_images_field(area, display);

    int width = area.width * BRICK_WIDTH / FIELD_WIDTH;
    int height = area.height * 2 / FIELD_PIXEL_ROWS;

    /* The shape may bend to use the window, but not so far that the angles deceive. */
    width = min_int(width, 4 * height + 1);
    height = min_int(height, (width + 1) / 3 + (width > 6));
    return rect_centre(area, (width * FIELD_WIDTH + BRICK_WIDTH / 2) / BRICK_WIDTH,
                       height * FIELD_PIXEL_ROWS / 2);
}

static int brick_width_in(int columns)
{
    return (columns * BRICK_WIDTH + FIELD_WIDTH / 2) / FIELD_WIDTH;
}

int breakout_x_at(struct rect field, int column)
{
    return clamp_int((2 * (column - field.x) + 1) * FIELD_WIDTH / (2 * field.width), 0,
                     FIELD_WIDTH);
}

/* Measured from the middle, where two bricks meet, so that every brick's edge is a pixel's. */
static int pixel_x(const struct field_view *view, int x)
{
    int from_far_left = x - FIELD_WIDTH / 2 + BRICK_COLUMNS * BRICK_WIDTH;

    return view->grid.width / 2 + from_far_left * view->brick_width / BRICK_WIDTH -
           BRICK_COLUMNS * view->brick_width;
}

static int pixel_y(const struct field_view *view, int y)
{
    return y * view->brick_height / BRICK_HEIGHT;
}

static void fill_pixels(struct field_view *view, struct rect area, uint8_t colour)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            grid_pixel(&view->grid, x, y, colour);
}

/* Letters, so that the three kinds differ without colour. */
static void spell_brick(struct field_view *view, struct rect place, enum brick brick)
{
    struct style style = STYLE(brick == BRICK_PLAIN ? STONE_LIGHT : BREAKOUT_TEXT);
    struct rect cells = {place.x, place.y / 2, place.width,
                         (place.y + place.height) / 2 - place.y / 2};

    grid_fill(&view->grid, cells, brick == BRICK_PLAIN ? '=' : '#', style);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        grid_put(&view->grid, cells.x, y, '[', style);
        grid_put(&view->grid, cells.x + cells.width - 1, y, ']', style);
        if (brick == BRICK_CRACKED)
            grid_text(&view->grid, cells.x + cells.width / 2 - 1, y, style, "/\\");
    }
}

static uint8_t stone_at(const struct field_view *view, enum brick brick, int x, int y)
{
    if (rect_contains(view->light, x, y))
        return brick == BRICK_PLAIN ? LIT_STONE : LIT_DARK;
    return brick == BRICK_PLAIN ? BREAKOUT_STONE : BREAKOUT_DARK;
}

/* In one row of cells there is no room for a gap of a whole pixel: it comes from the glyphs. */
static void draw_thin_brick(struct field_view *view, struct rect place, enum brick brick)
{
    struct rect face = {place.x, place.y / 2, place.width - 1, 1};

    for (int x = face.x; x < face.x + face.width; x++)
        grid_put(&view->grid, x, face.y, brick == BRICK_PLAIN ? U'▆' : U'▇',
                 STYLE(stone_at(view, brick, x, place.y)));
    if (brick == BRICK_CRACKED)
        grid_put(&view->grid, face.x + face.width / 2, face.y, U'╱',
                 STYLE(BREAKOUT_TEXT, BREAKOUT_NAVY));
}

static void draw_thick_brick(struct field_view *view, struct rect place, enum brick brick)
{
    struct rect face = {place.x, place.y, place.width - 1, place.height - 1};
    bool plain = brick == BRICK_PLAIN;

    fill_pixels(view, face,
                stone_at(view, brick, face.x + face.width / 2, face.y + face.height / 2));
    if (plain) {
        fill_pixels(view, (struct rect){face.x, face.y, face.width, 1}, STONE_LIGHT);
        return;
    }
    grid_pixel(&view->grid, face.x + 1, face.y + face.height / 2, STONE_LIGHT);
    grid_pixel(&view->grid, face.x + face.width - 2, face.y + face.height / 2, STONE_LIGHT);
    for (int y = 0; brick == BRICK_CRACKED && y < face.height; y++)
        grid_pixel(&view->grid, face.x + face.width / 2 - y % 2, face.y + y, COLOUR_BLACK);
}

static void draw_bricks(struct field_view *view, const struct breakout_level *level)
{
    for (int row = 0; row < BRICK_ROWS; row++) {
        for (int column = 0; column < BRICK_COLUMNS; column++) {
            enum brick brick = level->bricks[row][column];
            struct rect place = {pixel_x(view, BRICKS_LEFT + column * BRICK_WIDTH),
                                 pixel_y(view, BRICKS_TOP + row * BRICK_HEIGHT), view->brick_width,
                                 view->brick_height};

            if (brick == BRICK_NONE)
                continue;
            if (!view->pixels)
                spell_brick(view, place, brick);
            else
                (view->brick_height == 2 ? draw_thin_brick : draw_thick_brick)(view, place, brick);
        }
    }
}

static void draw_paddle(struct field_view *view, const struct breakout *game)
{
    int width = PADDLE_WIDTH * view->brick_width / BRICK_WIDTH;
    struct rect place = {pixel_x(view, game->paddle) - width / 2, pixel_y(view, PADDLE_TOP), width,
                         (view->brick_height + 1) / 2};

    if (view->pixels) {
        fill_pixels(view, place, BREAKOUT_GOLD);
        return;
    }
    grid_fill(&view->grid, (struct rect){place.x, (place.y + 1) / 2, width, 1}, '=',
              STYLE(BREAKOUT_GOLD, INK_NONE, ATTR_BOLD));
}

/* The pixels of a ball whose middle is at (x, y), in fine units. */
static struct rect ball_place(const struct field_view *view, int x, int y)
{
    int side = view->brick_height > 2 && view->pixels ? 2 : 1;

    return (struct rect){pixel_x(view, x / BALL_FINE) - side / 2,
                         pixel_y(view, y / BALL_FINE) - side / 2, side, side};
}

static bool is_stone(uint8_t colour)
{
    return colour == BREAKOUT_STONE || colour == BREAKOUT_DARK || colour == STONE_LIGHT ||
           colour == LIT_STONE || colour == LIT_DARK;
}

/* Glow and trail lie behind everything: they touch only what is empty. */
static void glow(struct field_view *view, struct rect area, uint8_t colour)
{
    for (int y = max_int(area.y, 0); y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const struct cell *cell = grid_cell(&view->grid, x, y / 2);
            bool lower = cell && y % 2 && cell->attrs & ATTR_PIXELS;

            if (!cell || (cell->code != ' ' && !(cell->attrs & ATTR_PIXELS)))
                continue;
            if (!view->pixels)
                grid_put(&view->grid, x, y / 2, '.', STYLE(BREAKOUT_GOLD));
            else if ((lower ? cell->fg : cell->bg) != BREAKOUT_GOLD &&
                     !is_stone(lower ? cell->fg : cell->bg))
                grid_pixel(&view->grid, x, y, colour);
        }
    }
}

static void draw_ball(struct field_view *view, const struct breakout *game,
                      const struct ball_trail *trail, const struct display_mode *display)
{
    static const uint8_t fading[BALL_TRAIL_LENGTH] = {178, 136, HALO, STONE_SHADE};
    struct rect ball = ball_place(view, game->x, game->y);

    for (int i = 0; i < trail->count && !display->reduced_motion; i++)
        glow(view, ball_place(view, trail->places[i].x, trail->places[i].y), fading[i]);
    if (!view->pixels) {
        grid_put(&view->grid, ball.x, ball.y / 2, 'O', STYLE(BREAKOUT_GOLD, INK_NONE, ATTR_BOLD));
        return;
    }
    if (display->depth == DEPTH_256) {
        glow(view, rect_inset(ball, -1, 0), HALO);
        glow(view, rect_inset(ball, 0, -1), HALO);
    }
    fill_pixels(view, ball, BREAKOUT_GOLD);
    if (ball.width > 1)
        grid_pixel(&view->grid, ball.x, ball.y, BALL_CORE);
}

static void draw_surround(struct grid *grid, struct rect area, struct rect field, bool pixels)
{
    struct grid around = grid_part(grid, area);
    struct rect walls = {field.x - area.x - 1, field.y - area.y - 1, field.width + 2,
                         field.height + 1};

    grid_fill(grid, area, ' ', STYLE(BREAKOUT_TEXT, SURROUND));
    grid_fill(&around, walls, pixels ? ' ' : '#',
              STYLE(BREAKOUT_DARK, pixels ? BREAKOUT_DARK : SURROUND));
    grid_fill(grid, field, ' ', STYLE(BREAKOUT_TEXT, BREAKOUT_NAVY));
}

/* The yard, and the light on it. The picture's pixels are half as wide as those of `view`. */
static void draw_yard(struct field_view *view, const struct breakout *game,
                      const struct display_mode *display)
{
    const struct picture_scale half_blocks = {ART_HALF_BLOCKS, {2, 1}, {2, 2}, false};
    struct rect ball = ball_place(view, game->x, game->y);
    struct size light = {3 * view->brick_width, 7 * view->brick_height};
    struct picture picture;

    picture_begin(&picture, &view->grid, grid_rect(&view->grid), display, &half_blocks);
    picture_draw(&picture, 0, 0, 0,
                 (struct bitmap){sprite_find(ART_HALF_BLOCKS, "yard"), 2 * view->grid.width,
                                 2 * view->grid.height, .frame = 0});
    if (!breakout_is_over(game) && display->depth == DEPTH_256 &&
        display->effect_level == EFFECTS_FULL) {
        struct rect pool = rect_centre(ball, light.width, light.height);

        view->light = rect_inset(pool, light.width / 6, light.height / 6);
        picture_draw(&picture, 2 * pool.x, pool.y, 1,
                     (struct bitmap){sprite_find(ART_HALF_BLOCKS, "light"), 2 * pool.width,
                                     pool.height, .frame = 0});
    }
    picture_end(&picture);
}

void breakout_draw(struct grid *grid, struct rect area, const struct breakout *game,
                   const struct ball_trail *trail, const struct display_mode *display,
                   int tick_parts)
{
    struct rect field = breakout_field(area, display);
    struct field_view view = {
        .grid = grid_part(grid, field),
        .brick_width = brick_width_in(field.width),
        .brick_height = field.height * 2 / FIELD_PIXEL_ROWS,
        .pixels = display_has_pixels(display),
    };

    draw_surround(grid, area, field, view.pixels);
    if (display->images != IMAGES_NONE) {
        breakout_images_draw(grid, area, game, trail, display, tick_parts);
        return;
    }
    if (view.pixels)
        draw_yard(&view, game, display);
    draw_bricks(&view, &game->level);
    draw_paddle(&view, game);
    if (!breakout_is_over(game))
        draw_ball(&view, game, trail, display);
}

void breakout_preview(struct grid *grid, struct rect area, const struct breakout_level *level,
                      const struct display_mode *display)
{
    struct field_view view = {
        .grid = grid_part(grid, area),
        .brick_width = clamp_int(area.width / BRICK_COLUMNS, 1, 6),
        .brick_height = 2,
        .pixels = display_has_pixels(display),
    };

    if (view.pixels)
        grid_fill(&view.grid, grid_rect(&view.grid), ' ', STYLE(BREAKOUT_TEXT, BREAKOUT_NAVY));
    draw_bricks(&view, level);
}
