#include "game/arena/flight.h"

#include "game/arena/bomb.h"

struct point flight_target(const struct world *world, struct point from, enum direction dir,
                           int tiles)
{
    return point_wrap(point_move(from, dir, tiles), world->width, world->height);
}

/* The tiles in one lap of a row or a column. */
static int lap_of(const struct world *world, enum direction dir)
{
    return direction_is_vertical(dir) ? world->height : world->width;
}

static void fly_on(const struct world *world, struct bomb *bomb, int tiles)
{
    bomb->at = flight_target(world, bomb->at, bomb->slide, tiles);
    bomb->flight = (struct flight){.ticks = tiles * FLIGHT_PACE, .tiles = tiles};
}

void flight_launch_bomb(struct world *world, struct bomb *bomb, enum direction dir, int tiles)
{
    world->tiles[bomb->at.y][bomb->at.x].flags &= ~TILE_BOMB;
    bomb->slide = dir;
    fly_on(world, bomb, tiles);
}

bool flight_bomb_landing(const struct world *world, const struct bomb *bomb, struct point *landing)
{
    for (int tiles = 0; tiles < lap_of(world, bomb->slide); tiles++) {
        *landing = flight_target(world, bomb->at, bomb->slide, tiles);
        if (bomb_fits(world, *landing))
            return true;
    }
    return false;
}

static void daze(struct world *world, const struct bomb *bomb, struct events *events)
{
    for (int i = 0; i < world->player_count; i++) {
        struct player *player = &world->players[i];

        if (player_can_act(player) && point_equal(player_tile(player), bomb->at)) {
            player->dazed_ticks = DAZE_TICKS;
            events_add(events, (struct event){EVENT_DAZE, i, bomb->owner, .at = bomb->at});
        }
    }
}

static void come_down(struct world *world, struct bomb *bomb, struct events *events)
{
    if (bomb_fits(world, bomb->at)) {
        world->tiles[bomb->at.y][bomb->at.x].flags |= TILE_BOMB;
        bomb->slide = DIR_NONE;
        bomb->flight = (struct flight){0};
        events_add(events, (struct event){EVENT_LAND, bomb->owner, .at = bomb->at});
        return;
    }
    daze(world, bomb, events);
    events_add(events, (struct event){EVENT_BOUNCE, bomb->owner, .at = bomb->at});
    fly_on(world, bomb, 1);
}

static struct point home_of(const struct world *world, int owner)
{
    return owner == NOBODY ? point_at(-1, -1) : world->players[owner].home;
}

/* Of two that come down together, the shorter fuse gets the tile. No tie goes by seat. */
static bool comes_down_first(const struct world *world, const struct bomb *a, const struct bomb *b)
{
    if (a->due != b->due)
        return a->due < b->due;
    if (a->owner != b->owner)
        return point_compare(home_of(world, a->owner), home_of(world, b->owner)) < 0;
    return a->born != b->born ? a->born < b->born : a->slide < b->slide;
}

static struct bomb *next_to_come_down(struct world *world)
{
    struct bomb *first = NULL;

    for (struct bomb *bomb = world->bombs; bomb < world->bombs + world->bomb_count; bomb++)
        if (bomb_is_flying(bomb) && bomb->flight.ticks == 0 &&
            (!first || comes_down_first(world, bomb, first)))
            first = bomb;
    return first;
}

/* Whether the closing walls have left it nowhere to land, ever. */
static bool is_walled_out(const struct world *world, const struct bomb *bomb)
{
    for (int tiles = 0; tiles < lap_of(world, bomb->slide); tiles++)
        if (tile_block(world_tile(world, flight_target(world, bomb->at, bomb->slide, tiles))) !=
            BLOCK_WALL)
            return false;
    return true;
}

void flight_step_bombs(struct world *world, struct events *events)
{
    bool arrived = false;

    for (struct bomb *bomb = world->bombs; bomb < world->bombs + world->bomb_count; bomb++) {
        if (!bomb_is_flying(bomb))
            continue;
        bomb->due++;
        bomb->flight.ticks = max_int(bomb->flight.ticks - 1, 0);
        arrived |= bomb->flight.ticks == 0;
    }
    for (struct bomb *bomb; arrived && (bomb = next_to_come_down(world));) {
        if (is_walled_out(world, bomb))
            bomb_remove(world, bomb);
        else
            come_down(world, bomb, events);
    }
}

int flight_spring_tiles(const struct world *world, struct point spring, enum direction dir)
{
    for (int tiles = SPRING_TILES; tiles < SPRING_TILES + lap_of(world, dir); tiles++)
        if (tile_is_open(world_tile(world, flight_target(world, spring, dir, tiles))))
            return tiles;
    return 0;
}

void flight_launch_player(struct world *world, int index, int tiles, struct events *events)
{
    struct player *player = &world->players[index];
    struct point from = player_tile(player);
    struct point to = flight_target(world, from, player->body.facing, tiles);

    player->body.at = centre_of(to);
    player->body.skid = DIR_NONE;
    player->flight = (struct flight){.ticks = JUMP_TICKS, .tiles = tiles};
    events_add(events, (struct event){EVENT_JUMP, index, .at = to, .from = from});
}
