#include "ui/replay/animation.h"

#include <stdlib.h>

#include "gfx/gif_encoder.h"
#include "gfx/sprite_list.h"
#include "ui/replay/replay_display.h"
#include "view/arena.h"

enum { TILE_COLUMNS = 4, TILE_ROWS = 2, BREAKOUT_COLUMNS = 80, BREAKOUT_ROWS = 28 };
enum { END_HOLD_MS = 2000 };

/* The board is drawn as for a terminal with cells of this size. */
static const struct display_mode display = {.images = IMAGES_KITTY, .cell = {8, 16}};

struct animation {
    struct replay_display shown;
    struct grid grid;
    struct sprite_list sprites;
    struct placements visible;
    uint32_t *rgb;
};

static struct size board_cells(const struct session_state *state)
{
    if (state->game == GAME_BREAKOUT)
        return (struct size){BREAKOUT_COLUMNS, BREAKOUT_ROWS};
    return (struct size){state->world.width * TILE_COLUMNS, state->world.height * TILE_ROWS};
}

static void draw_arena(const struct match *match, struct grid *grid)
{
    const struct world *world = &match->state.world;
    struct arena_view view = {.display = &display,
                              .layout = board_layout_fit(&display,
                                                         (struct size){world->width, world->height},
                                                         false, rect_size(grid_rect(grid))),
                              .teams = match->state.teams,
                              .effects = &match->effects};

    arena_draw(grid, 0, 0, world, &view);
}

static void paint_frame(struct animation *animation)
{
    const struct match *match = &animation->shown.match;
    struct grid *grid = &animation->grid;

    grid_clear(grid);
    if (match->state.game == GAME_BREAKOUT)
        breakout_draw(grid, grid_rect(grid), &match->state.breakout, &animation->shown.trail,
                      &display, 0);
    else
        draw_arena(match, grid);
    sprite_list_visible(grid, display.cell, &animation->visible);
    sprite_list_paint(grid, &animation->visible, &display, grid_rect(grid), animation->rgb);
}

static bool write_frames(struct buffer *out, struct ui *ui, struct animation *animation, int ticks)
{
    struct size cells = board_cells(&animation->shown.match.state);
    struct size pixels = {cells.width * display.cell.width, cells.height * display.cell.height};
    struct gif_encoder *encoder;

    animation->grid.sprites = &animation->sprites;
    animation->rgb = calloc((size_t)pixels.width * (size_t)pixels.height, sizeof(uint32_t));
    if (!animation->rgb || !grid_resize(&animation->grid, cells.width, cells.height))
        return false;
    encoder = gif_encoder_open(out, pixels);
    if (!encoder)
        return false;
    for (int tick = 0; tick <= ticks; tick++) {
        replay_display_seek(ui, &animation->shown, tick);
        paint_frame(animation);
        gif_encoder_add(encoder, animation->rgb, tick < ticks ? TICK_MS : END_HOLD_MS);
    }
    return gif_encoder_close(encoder);
}

bool animation_write(struct buffer *out, struct ui *ui, const struct replay *replay,
                     struct error *error)
{
    struct animation *animation = calloc(1, sizeof *animation);
    bool ok;

    if (!animation)
        return error_set(error, "out of memory");
    replay_display_begin(&animation->shown, replay);
    ok = write_frames(out, ui, animation, replay->ticks);
    grid_free(&animation->grid);
    sprite_list_free(&animation->sprites);
    placements_free(&animation->visible);
    free(animation->rgb);
    free(animation);
    return ok || error_set(error, "out of memory");
}
