#include "view/jam.h"

#include "game/arena/world.h"
#include "view/character.h"
#include "view/hazard.h"
#include "view/terrain.h"

/* Animations count the arena's ticks; this many of them pass in one of Bomberjam's. */
enum { TICKS_A_STEP = 4 };

static const enum direction directions[JAM_ACTIONS + 1] = {
    DIR_UP, DIR_DOWN, DIR_LEFT, DIR_RIGHT, DIR_DOWN, DIR_DOWN, DIR_DOWN,
};

static struct size tiles_of(const struct jam_view *view)
{
    return (struct size){JAM_WIDTH + 2 * view->walled, JAM_HEIGHT + 2 * view->walled};
}

struct size jam_view_fit(struct jam_view *view, struct size room)
{
    struct size bare = {JAM_WIDTH, JAM_HEIGHT};

    view->walled = true;
    view->layout = board_layout_fit(view->display, tiles_of(view), true, room);
    if (view->layout.cells.width == 0) {
        view->walled = false;
        view->layout = board_layout_text(bare);
    }
    return view->layout.cells;
}

static struct point tile_at(const struct jam_view *view, int cell)
{
    return point_at(jam_x(cell) + view->walled, jam_y(cell) + view->walled);
}

static struct tile tile_of_cell(const struct jam_game *game, int cell)
{
    if (cell == JAM_NOWHERE)
        return (struct tile){.flags = BLOCK_WALL};

    bool pillar = jam_x(cell) % 2 == 1 && jam_y(cell) % 2 == 1;
    int slot = jam_items_find(&game->bonuses, cell);

    if (jam_set_has(&game->walls, cell))
        return (struct tile){.flags = BLOCK_WALL | (pillar ? 0 : TILE_FALLEN)};
    if (jam_set_has(&game->blocks, cell))
        return (struct tile){.flags = BLOCK_CRATE};
    if (slot < 0)
        return (struct tile){0};
    return (struct tile){.item = game->bonuses.slot[slot].kind == JAM_BONUS_BOMB ? ITEM_BOMB
                                                                                 : ITEM_FIRE};
}

static void draw_ground(const struct jam_view *view, struct board *board)
{
    struct size tiles = tiles_of(view);
    struct terrain_art art = terrain_art_find(board, THEME_CASTLE);

    for (int y = 0; y < tiles.height; y++)
        for (int x = 0; x < tiles.width; x++)
            terrain_draw_tile(
                board, &art, point_at(x, y),
                tile_of_cell(view->game, jam_cell(x - view->walled, y - view->walled)));
}

static void draw_bombs(const struct jam_view *view, struct board *board)
{
    const struct jam_items *bombs = &view->game->bombs;

    for (const struct jam_item *bomb = bombs->slot; bomb < bombs->slot + bombs->slots; bomb++)
        if (bomb->present)
            hazard_draw_bomb(
                board, board_spot(board, tile_at(view, bomb->cell)),
                (struct bomb_look){.ticks_left = bomb->countdown * TICKS_A_STEP,
                                   .underfoot = jam_player_at(view->game, bomb->cell) >= 0});
}

static void draw_flames(const struct jam_view *view, struct board *board)
{
    struct jam_set left = view->game->flames;

    for (int cell; (cell = jam_set_take(&left)) != JAM_NOWHERE;) {
        unsigned joins = 0;

        for (int move = 0; move < JAM_MOVES; move++) {
            int next = jam_neighbour(cell, move);

            if (next != JAM_NOWHERE && jam_set_has(&view->game->flames, next))
                joins |= 1U << directions[move];
        }
        hazard_draw_fire(board, tile_at(view, cell), joins,
                         FIRE_TICKS / 4 + view->progress * (FIRE_TICKS / 2) / JAM_VIEW_WHOLE);
    }
}

static void draw_player(const struct jam_view *view, struct board *board, int id)
{
    const struct jam_game *game = view->game;
    const struct jam_player *player = &game->players[id];
    int goal = view->next ? view->next->players[id].cell : player->cell;
    bool walking = view->progress > 0 && jam_distance(player->cell, goal) == 1;
    struct point spot = board_spot(board, tile_at(view, player->cell));
    struct figure figure = {
        .player = id,
        .character = id,
        .facing = directions[view->moves[id]],
        .safe = player->respawning > 0,
        .cheering = game->finished,
    };

    if (walking && !board_is_text(board)) {
        struct point end = board_spot(board, tile_at(view, goal));

        spot.x += (end.x - spot.x) * view->progress / JAM_VIEW_WHOLE;
        spot.y += (end.y - spot.y) * view->progress / JAM_VIEW_WHOLE;
        figure.stride = 1 + (view->progress >= JAM_VIEW_WHOLE / 2);
    }
    character_draw(board, spot, &figure);
}

void jam_view_draw(const struct jam_view *view, struct grid *grid, int x, int y)
{
    int tick = view->game->tick * TICKS_A_STEP + view->progress * TICKS_A_STEP / JAM_VIEW_WHOLE;
    struct board board;

    board_begin(&board, grid, x, y, &view->layout, view->display, tick);
    draw_ground(view, &board);
    draw_bombs(view, &board);
    draw_flames(view, &board);
    for (int id = 0; id < JAM_PLAYERS; id++)
        if (view->game->players[id].alive)
            draw_player(view, &board, id);
    board_end(&board);
}
