#include "view/arena.h"

#include "game/arena/closing_walls.h"
#include "game/arena/flight.h"
#include "view/character.h"
#include "view/contest.h"
#include "view/effects_draw.h"
#include "view/hazard.h"
#include "view/monster.h"
#include "view/terrain.h"

/* One world being drawn. */
struct scene {
    struct board board;
    struct terrain_art art;
    const struct world *world;
    const struct arena_view *view;
    int tick_parts; /* 0 once nothing moves */
};

static bool is_walled(const struct world *world)
{
    for (int y = 0; y < world->height; y++) {
        bool edge = y == 0 || y == world->height - 1;

        for (int x = 0; x < world->width; x += edge ? 1 : world->width - 1)
            if (tile_block(&world->tiles[y][x]) != BLOCK_WALL ||
                world->tiles[y][x].flags & TILE_FALLEN)
                return false;
    }
    return true;
}

struct board_layout arena_fit(const struct display_mode *display, const struct world *world,
                              struct size room)
{
    return board_layout_fit(display, (struct size){world->width, world->height}, is_walled(world),
                            room);
}

static void draw_wall_warnings(struct board *board, const struct world *world)
{
    struct falling_wall walls[WALL_WARNING_TICKS];
    bool near = closing_walls_ticks_left(world) <= WALL_WARNING_TICKS && !world->over;
    int count = near ? closing_walls_forecast(world, walls, COUNT(walls)) : 0;

    for (int i = 0; i < count && walls[i].tick - world->tick <= WALL_WARNING_TICKS; i++)
        hazard_draw_wall_warning(board, walls[i].at, walls[i].tick - world->tick);
}

/* The fire on one tile, gathered from every blast that covers it. */
struct flame {
    uint8_t joins;
    uint8_t ticks_left;
};

static void trace_blast(struct flame flames[][MAP_MAX_WIDTH], const struct world *world,
                        const struct blast *blast, int ticks_left)
{
    for (int dir = DIR_UP; dir < DIR_COUNT; dir++) {
        for (int i = 0; i <= blast->reach[dir]; i++) {
            struct point at = point_move(blast->at, dir, i);

            if (!world_contains(world, at))
                break;

            struct flame *flame = &flames[at.y][at.x];

            flame->ticks_left = max_int(flame->ticks_left, ticks_left);
            flame->joins |= (i < blast->reach[dir]) << dir | (i > 0) << direction_reverse(dir);
        }
    }
}

static void draw_fire(struct board *board, const struct world *world)
{
    struct flame flames[MAP_MAX_HEIGHT][MAP_MAX_WIDTH] = {0};

    for (const struct blast *blast = world->blasts; blast < world->blasts + world->blast_count;
         blast++)
        trace_blast(flames, world, blast,
                    clamp_int(FIRE_TICKS - (world->tick - blast->lit), 1, FIRE_TICKS));
    for (int y = 0; y < world->height && world->blast_count; y++)
        for (int x = 0; x < world->width; x++)
            if (flames[y][x].ticks_left && tile_block(&world->tiles[y][x]) != BLOCK_WALL)
                hazard_draw_fire(board, point_at(x, y), flames[y][x].joins,
                                 FIRE_TICKS - flames[y][x].ticks_left);
}

/* Fills `flames` with what would burn if the bombs that are due within `ticks` went off now. */
static void foresee_fire(const struct world *world, int ticks, struct flame flames[][MAP_MAX_WIDTH])
{
    static const struct command no_commands[MAX_PLAYERS];
    struct world next = *world;

    for (struct bomb *bomb = next.bombs; bomb < next.bombs + next.bomb_count; bomb++)
        if (bomb->due - world->tick <= ticks && !bomb_is_flying(bomb))
            bomb->due = world->tick + 1;
    world_step(&next, no_commands, NULL);
    for (const struct blast *blast = next.blasts; blast < next.blasts + next.blast_count; blast++)
        if (blast->lit == next.tick)
            trace_blast(flames, world, blast, 1);
}

static void draw_blast_marks(struct board *board, const struct world *world)
{
    struct flame ever[MAP_MAX_HEIGHT][MAP_MAX_WIDTH] = {0},
                 soon[MAP_MAX_HEIGHT][MAP_MAX_WIDTH] = {0};

    foresee_fire(world, LAST_TICK, ever);
    foresee_fire(world, BOMB_HOT_TICKS - 1, soon);
    for (int y = 0; y < world->height; y++)
        for (int x = 0; x < world->width; x++)
            if (ever[y][x].ticks_left && !(world->tiles[y][x].flags & TILE_SOLID))
                hazard_draw_blast_mark(board, point_at(x, y), soon[y][x].ticks_left > 0);
}

/* The spot of something that is on its way through the air to `tile`, in a flight of `ticks`. */
static struct point flight_spot(const struct scene *scene, struct point tile, enum direction dir,
                                struct flight flight, int ticks)
{
    enum { TILE = 100 * SUBCELLS, HEIGHT_A_TILE = 30, HIGHEST = 120 };
    const struct board *board = &scene->board;
    int whole = ticks * TICK_PARTS;
    int left = clamp_int(flight.ticks * TICK_PARTS - scene->tick_parts, 0, whole);
    int behind = TILE * flight.tiles * left / whole, tiles = (behind + TILE / 2) / TILE;
    int height = min_int(HEIGHT_A_TILE * (flight.tiles + 1), HIGHEST);
    struct point over = flight_target(scene->world, tile, dir, -tiles);
    struct point spot = board_moving_spot(board, centre_of(over), dir, behind - tiles * TILE);

    if (board_is_text(board))
        return spot;
    return board_raise(board, spot, 4 * height * left * (whole - left) / (whole * whole));
}

static struct bomb_look look_of(const struct world *world, const struct bomb *bomb)
{
    return (struct bomb_look){
        .ticks_left = bomb->due - world->tick,
        .remote = bomb->remote,
        .spike = bomb->spike,
        .rubber = bomb->rubber,
        .flying = bomb_is_flying(bomb),
        .underfoot = !bomb_is_flying(bomb) && world_is_occupied(world, bomb->at),
    };
}

static void draw_flying_bomb(struct scene *scene, const struct bomb *bomb)
{
    struct point landing;

    if (flight_bomb_landing(scene->world, bomb, &landing))
        hazard_draw_bomb_shadow(&scene->board, landing);
    hazard_draw_bomb(
        &scene->board,
        flight_spot(scene, bomb->at, bomb->slide, bomb->flight, bomb->flight.tiles * FLIGHT_PACE),
        look_of(scene->world, bomb));
}

/* A sliding bomb goes a tile at a time. In between it is drawn on its way. */
static void draw_bomb(struct scene *scene, const struct bomb *bomb)
{
    const struct world *world = scene->world;
    const struct tile *ahead = world_tile(world, point_move(bomb->at, bomb->slide, 1));
    int parts = world->tick % KICK_PACE * TICK_PARTS + scene->tick_parts;
    int slid = ahead->flags & (TILE_SOLID | TILE_BOMB)
                   ? 0
                   : 100 * SUBCELLS * parts / (KICK_PACE * TICK_PARTS);

    hazard_draw_bomb(&scene->board,
                     board_moving_spot(&scene->board, centre_of(bomb->at), bomb->slide, -slid),
                     look_of(world, bomb));
}

/* Whether a body will take its next step as soon as this one is paid for. */
static bool walks_on(const struct world *world, const struct walker *body)
{
    const struct tile *next = world_tile(world, point_move(tile_of(body->at), body->facing, 1));
    bool may_stop = body->stopping || body->turn || next->flags & (TILE_SOLID | TILE_BOMB);

    return body->heading == body->facing && !(is_centred(body->at) && may_stop);
}

/*
 * A step is taken at once and paid for after, so its cost says how far behind to draw. A little is
 * forgiven, so that a key shows in its first frame. Ghosts are kept within a wall that was cut
 * thin.
 */
static struct point player_spot(const struct scene *scene, const struct player *player)
{
    const struct walker *body = &player->body;
    const struct board_layout *layout = &scene->board.layout;
    struct size tile = layout->scale.tile, cell = layout->scale.cell;
    int behind = (body->move_cost_left - CURSED_SPEED) * 100 / STEP_COST;

    if (player->flight.tiles > 0 && !scene->world->over)
        return flight_spot(scene, player_tile(player), body->facing, player->flight, JUMP_TICKS);
    if (body->move_cost_left > 0)
        behind -= player_speed(player) * 100 / STEP_COST * scene->tick_parts / TICK_PARTS;
    if (body->move_cost_left == 0 || !layout->scale.images || !walks_on(scene->world, body))
        behind = max_int(behind, 0);

    struct point spot =
        board_moving_spot(&scene->board, body->at, body->skid ? body->skid : body->facing, behind);

    if (player->state != PLAYER_GHOST || layout->text)
        return spot;
    return point_at(
        clamp_int(spot.x, -tile.width / 4, layout->cells.width * cell.width - tile.width * 3 / 4),
        clamp_int(spot.y, -tile.height / 4,
                  layout->cells.height * cell.height - tile.height * 3 / 4));
}

/* Who a player is, but not what they are doing. */
static struct figure identity_of(const struct world *world, int index,
                                 const struct arena_view *view)
{
    return (struct figure){
        .player = index,
        .character = view->characters ? view->characters[index] % CHARACTER_COUNT : index,
        .in_team = view->teams,
        .team = world->players[index].team,
        .you = view->you >> index & 1,
    };
}

static struct figure figure_of(const struct world *world, int index, const struct arena_view *view)
{
    static const int strides[] = {1, 0, 2, 0};
    const struct player *player = &world->players[index];
    const struct walker *body = &player->body;
    bool won = world->over && world->winners >> index & 1;
    bool walking = body->move_cost_left > 0 && !body->skid && !world->over;
    struct figure figure = identity_of(world, index, view);

    figure.state = player->state;
    figure.facing = body->facing;
    figure.stride = walking ? strides[(body->at.x + body->at.y) % COUNT(strides)] : 0;
    figure.resting = !walking;
    figure.shielded = player->carried[ITEM_SHIELD];
    figure.cursed = player->curse != CURSE_NONE && !won;
    figure.safe = player->safe_ticks > 0 && !won;
    figure.cheering = won;
    figure.crowned = player->crowned;
    figure.mounted = player->carried[ITEM_EGG];
    figure.dazed = player->dazed_ticks > 0 && !won;
    figure.hiding = player->flight.tiles == 0 &&
                    tile_block(world_tile(world, player_tile(player))) == BLOCK_BUSH;
    figure.on_bomb = world_tile(world, player_tile(player))->flags & TILE_BOMB;
    figure.trapped_ticks = player->trapped_ticks;
    return figure;
}

static bool is_shown(const struct player *player)
{
    return player_is_here(player) || player->state == PLAYER_GHOST;
}

/* Characters that stand still on one spot are drawn side by side, or one would hide the rest. */
static struct point spread_spot(const struct scene *scene, int index)
{
    enum { SPREAD = 25 }; /* hundredths of a tile to each side */
    const struct world *world = scene->world;
    const struct player *player = &world->players[index];
    struct point spot = player_spot(scene, player);
    int before = 0, others = 0;

    for (int i = 0; i < world->player_count && !player->body.move_cost_left; i++) {
        const struct player *other = &world->players[i];

        if (i != index && is_shown(other) && !other->body.move_cost_left &&
            point_equal(other->body.at, player->body.at)) {
            before += i < index;
            others++;
        }
    }
    if (others == 0 || board_is_text(&scene->board))
        return spot;
    return board_shift(&scene->board, spot, 2 * SPREAD * before / others - SPREAD, 0);
}

static void draw_players(struct scene *scene, unsigned set)
{
    const struct world *world = scene->world;

    for (int i = 0; i < world->player_count; i++) {
        struct figure figure = figure_of(world, i, scene->view);

        if (set >> i & 1 && is_shown(&world->players[i]))
            character_draw(&scene->board, spread_spot(scene, i), &figure);
    }
}

static void draw_pointers(struct scene *scene)
{
    const struct world *world = scene->world;
    const struct board_layout *layout = &scene->board.layout;
    unsigned you = scene->view->you;

    for (int i = 0; i < world->player_count; i++) {
        const struct player *player = &world->players[i];
        struct figure figure = figure_of(world, i, scene->view);
        struct point spot = player_spot(scene, player);
        int tag = world->tick >= TICKS_PER_SECOND ? NO_TAG : you & (you - 1) ? 1 + i : 0;
        bool below =
            spot.y < layout->scale.tile.height * (layout->scale.images ? 9 : 7) / 8 + layout->text;
        const struct tile *above = world_tile(world, point_move(player_tile(player), DIR_UP, 1));

        if (figure.you && is_shown(player) && (tag != NO_TAG || !above->item))
            character_draw_pointer(&scene->board, spot, &figure, below, tag);
    }
}

static void draw_effects(struct scene *scene)
{
    struct figure figures[MAX_PLAYERS];

    for (int i = 0; i < MAX_PLAYERS; i++)
        figures[i] = identity_of(scene->world, i, scene->view);
    effects_draw(&scene->board, &scene->art, scene->view->effects, scene->world, figures);
}

/* Text has no depth, so the order matters: what kills, and then the players, come last. */
void arena_draw(struct grid *grid, int x, int y, const struct world *world,
                const struct arena_view *view)
{
    struct scene scene = {
        .world = world, .view = view, .tick_parts = world->over ? 0 : view->tick_parts};
    struct board *board = &scene.board;

    board_begin(board, grid, x, y, &view->layout, view->display, world->tick);
    board->dimmed = view->backdrop;
    scene.art = terrain_art_find(board, world->theme);
    terrain_draw(board, &scene.art, world->tiles);
    contest_draw_paint(board, world, view->teams);
    monster_draw_exit(board, world);
    if (view->blast_marks && world->bomb_count > 0 && !world->over)
        draw_blast_marks(board, world);
    if (view->effects)
        draw_effects(&scene);
    contest_draw_crown(board, world);
    draw_pointers(&scene);
    draw_wall_warnings(board, world);
    monster_draw_marks(board, world);
    for (int i = 0; i < world->bomb_count; i++)
        (bomb_is_flying(&world->bombs[i]) ? draw_flying_bomb : draw_bomb)(&scene, &world->bombs[i]);
    draw_fire(board, world);
    monster_draw_all(board, world, scene.tick_parts);
    draw_players(&scene, ~view->you);
    draw_players(&scene, view->you);
    board_end(board);
}
