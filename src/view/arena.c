#include "view/arena.h"

#include "game/arena/closing_walls.h"
#include "view/board_draw.h"
#include "view/effects_draw.h"
#include "view/monster.h"
#include "view/tile_cache.h"

static void draw_warnings(struct board *board, const struct world *world)
{
    struct falling_wall walls[BOARD_WARNING_TICKS];
    bool near = closing_walls_ticks_left(world) <= BOARD_WARNING_TICKS && !world->over;
    int count = near ? closing_walls_forecast(world, walls, COUNT(walls)) : 0;

    for (int i = 0; i < count && walls[i].tick - world->tick <= BOARD_WARNING_TICKS; i++)
        board_warning(board, walls[i].at, walls[i].tick - world->tick);
}

/* A sliding bomb goes a tile at a time. In between it is drawn on its way, with a streak. */
static void draw_bomb(struct board *board, const struct world *world, const struct bomb *bomb)
{
    struct point spot = board_spot(board, bomb->at);
    const struct tile *ahead = world_tile(world, point_move(bomb->at, bomb->slide, 1));

    if (bomb->slide && !brush_is_text(board)) {
        if (!(ahead->flags & (TILE_SOLID | TILE_BOMB)))
            spot =
                point_move(spot, bomb->slide, world->tick % KICK_PACE * board->scale / KICK_PACE);
        brush_sprite(board, point_move(spot, bomb->slide, -board->scale), "streak", 0,
                     brush_turn(bomb->slide));
    }
    board_bomb(board, spot, bomb->due - world->tick, bomb->remote);
}

/* The fire on one tile, gathered from every blast that covers it. */
struct flame {
    uint8_t joins;
    uint8_t heat; /* ticks that it will still burn */
};

static void trace_arm(struct flame flames[][MAP_MAX_WIDTH], const struct world *world,
                      const struct blast *blast, enum direction dir)
{
    int heat = clamp_int(FIRE_TICKS - (world->tick - blast->lit), 1, FIRE_TICKS);

    for (int i = 0; i <= blast->reach[dir]; i++) {
        struct point at = point_move(blast->at, dir, i);

        if (!world_contains(world, at))
            return;

        struct flame *flame = &flames[at.y][at.x];

        flame->heat = max_int(flame->heat, heat);
        flame->joins |= (i < blast->reach[dir]) << dir | (i > 0) << direction_reverse(dir);
    }
}

static void draw_fire(struct board *board, const struct world *world)
{
    struct flame flames[MAP_MAX_HEIGHT][MAP_MAX_WIDTH] = {0};

    for (int i = 0; i < world->blast_count; i++)
        for (int dir = DIR_UP; dir < DIR_COUNT; dir++)
            trace_arm(flames, world, &world->blasts[i], dir);
    for (int y = 0; y < world->height && world->blast_count; y++)
        for (int x = 0; x < world->width; x++)
            if (flames[y][x].heat && tile_block(&world->tiles[y][x]) != BLOCK_WALL)
                board_fire(board, point_at(x, y), flames[y][x].joins,
                           FIRE_TICKS - flames[y][x].heat);
}

static struct figure figure_of(const struct world *world, int index, const struct arena_view *view)
{
    const struct player *player = &world->players[index];
    const struct walker *body = &player->body;
    bool won = world->over && world->winners >> index & 1;
    bool walking = body->move_cost_left > 0 && !body->skid && !world->over;

    return (struct figure){
        .player = index,
        .in_team = view->teams,
        .team = player->team,
        .state = player->state,
        .facing = body->facing,
        .stride = walking ? 1 + (body->at.x + body->at.y) / 2 % 2 : 0,
        .you = view->you >> index & 1,
        .shielded = player->carried[ITEM_SHIELD],
        .cursed = player->curse != CURSE_NONE && !won,
        .safe = player->safe_ticks > 0 && !won,
        .cheering = won,
        .hiding = tile_block(world_tile(world, player_tile(player))) == BLOCK_BUSH,
        .trapped_ticks = player->trapped_ticks,
    };
}

static bool is_shown(const struct player *player)
{
    return player_is_here(player) || player->state == PLAYER_GHOST;
}

static void draw_players(struct board *board, const struct world *world,
                         const struct arena_view *view, unsigned set)
{
    for (int i = 0; i < world->player_count; i++) {
        struct figure figure = figure_of(world, i, view);

        if (set >> i & 1 && is_shown(&world->players[i]))
            board_figure(board, board_walker_spot(board, &world->players[i].body), &figure);
    }
}

static void draw_pointers(struct board *board, const struct world *world,
                          const struct arena_view *view)
{
    bool alone = (view->you & (view->you - 1)) == 0;

    for (int i = 0; i < world->player_count; i++) {
        const struct player *player = &world->players[i];
        struct figure figure = figure_of(world, i, view);
        const char number[] = {' ', (char)('1' + i), ' ', '\0'};
        const char *word = world->tick >= TICKS_PER_SECOND ? NULL : alone ? " YOU " : number;
        bool below = player->body.at.y < SUBCELLS;
        const struct tile *beside =
            world_tile(world, point_move(player_tile(player), below ? DIR_DOWN : DIR_UP, 1));

        if (figure.you && is_shown(player) && (word || !beside->item))
            board_pointer(board, board_walker_spot(board, &player->body), &figure, below, word);
    }
}

void arena_draw(struct grid *grid, int x, int y, const struct world *world,
                const struct arena_view *view)
{
    struct board board;

    if (view->scale == SCALE_NONE)
        return;
    board_begin(&board, grid, x, y, (struct size){world->width, world->height}, view->display,
                view->scale, world->theme, world->tick);
    if (view->backdrop)
        sprite_add_inks(&board.inks, "backdrop", view->display);
    tile_cache_draw(&board, world);
    monster_draw_exit(&board, world);
    if (view->effects)
        sparks_draw(&board, view->effects, world, view->teams);
    draw_pointers(&board, world, view);

    /* From here on all is danger or a player, so nothing above can hide it. */
    draw_warnings(&board, world);
    monster_draw_marks(&board, world);
    for (int i = 0; i < world->bomb_count; i++)
        draw_bomb(&board, world, &world->bombs[i]);
    draw_fire(&board, world);
    monster_draw_all(&board, world);
    draw_players(&board, world, view, ~view->you);
    draw_players(&board, world, view, view->you);
    board_show(&board);
}
