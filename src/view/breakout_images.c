#include "view/breakout_images.h"

#include "view/board.h"

/* A pixel of the art is four units of the field. The art is enlarged in steps of a half. */
enum { UNITS_A_TILE = 16 * 4, TILE_STEP = 8, LARGEST_TILE = 128 };

enum {
    DEPTH_YARD,
    DEPTH_BRICKS,
    DEPTH_LIGHT,
    DEPTH_PADDLE,
    DEPTH_TRAIL,
    DEPTH_BALL = DEPTH_TRAIL + BALL_TRAIL_LENGTH
};

struct field {
    struct picture picture;
    struct point origin; /* of the field in the picture, in pixels */
};

static struct size pixels_at(int tile)
{
    return (struct size){FIELD_WIDTH * tile / UNITS_A_TILE, FIELD_HEIGHT * tile / UNITS_A_TILE};
}

static struct picture_scale scale_for(struct rect area, const struct display_mode *display)
{
    struct size room = rect_size(rect_in_pixels(area, display->cell));
    int tile = LARGEST_TILE;

    while (tile > TILE_STEP && !size_fits(pixels_at(tile), room))
        tile -= TILE_STEP;
    return (struct picture_scale){ART_16X16, {tile, tile}, display->cell, true};
}

struct rect breakout_images_field(struct rect area, const struct display_mode *display)
{
    struct picture_scale scale = scale_for(area, display);
    struct size cells = picture_cells(&scale, pixels_at(scale.tile.width));

    return rect_centre(area, cells.width, cells.height);
}

/* Draws a sprite with its middle at a place on the field, in units. */
static void draw_centred(struct field *field, int x, int y, int depth, const char *name, int frame)
{
    const struct sprite *sprite = sprite_find(ART_16X16, name);
    struct size size = picture_sprite_size(&field->picture.scale, sprite);
    int tile = field->picture.scale.tile.width;

    picture_draw(&field->picture, field->origin.x + x * tile / UNITS_A_TILE - size.width / 2,
                 field->origin.y + y * tile / UNITS_A_TILE - size.height / 2, depth,
                 (struct bitmap){sprite, .frame = frame});
}

static void draw_bricks(struct field *field, const struct breakout_level *level)
{
    for (int row = 0; row < BRICK_ROWS; row++)
        for (int column = 0; column < BRICK_COLUMNS; column++)
            if (level->bricks[row][column] != BRICK_NONE)
                draw_centred(field, BRICKS_LEFT + column * BRICK_WIDTH + BRICK_WIDTH / 2,
                             BRICKS_TOP + row * BRICK_HEIGHT + BRICK_HEIGHT / 2, DEPTH_BRICKS,
                             "brick", level->bricks[row][column] - BRICK_PLAIN);
}

/* The game with its ball and paddle part of the way to where the next tick will put them. */
static struct breakout between_ticks(const struct breakout *game, int tick_parts)
{
    struct breakout now = *game, next = *game;

    breakout_step(&next, (struct paddle_command){0});
    if (next.status == now.status) {
        now.x += (next.x - now.x) * tick_parts / TICK_PARTS;
        now.y += (next.y - now.y) * tick_parts / TICK_PARTS;
        now.paddle += (next.paddle - now.paddle) * tick_parts / TICK_PARTS;
    }
    return now;
}

static void draw_ball(struct field *field, const struct breakout *game,
                      const struct ball_trail *trail)
{
    const struct display_mode *display = field->picture.display;
    int x = game->x / BALL_FINE, y = game->y / BALL_FINE;

    draw_centred(field, x, y, DEPTH_LIGHT, "light", 0);
    for (int i = 0; i < trail->count && !display->reduced_motion; i++)
        draw_centred(field, trail->places[i].x / BALL_FINE, trail->places[i].y / BALL_FINE,
                     DEPTH_BALL - 1 - i, "trail", i);
    draw_centred(field, x, y, DEPTH_BALL, "ball", 0);
}

void breakout_images_draw(struct grid *grid, struct rect area, const struct breakout *game,
                          const struct ball_trail *trail, const struct display_mode *display,
                          int tick_parts)
{
    enum { PADDLE_HALF_HEIGHT = 12 };
    struct picture_scale scale = scale_for(area, display);
    struct rect cells = breakout_images_field(area, display);
    struct size size = pixels_at(scale.tile.width);
    struct breakout now = between_ticks(game, tick_parts);
    struct field field = {.origin = point_at((cells.width * scale.cell.width - size.width) / 2,
                                             (cells.height * scale.cell.height - size.height) / 2)};

    grid_fill(grid, cells, ' ', STYLE(BREAKOUT_TEXT, COLOUR_BLACK));
    picture_begin(&field.picture, grid, cells, display, &scale);
    draw_centred(&field, FIELD_WIDTH / 2, FIELD_HEIGHT / 2, DEPTH_YARD, "yard", 0);
    draw_bricks(&field, &now.level);
    draw_centred(&field, now.paddle, PADDLE_TOP + PADDLE_HALF_HEIGHT, DEPTH_PADDLE, "paddle", 0);
    if (!breakout_is_over(&now))
        draw_ball(&field, &now, trail);
    picture_end(&field.picture);
}
