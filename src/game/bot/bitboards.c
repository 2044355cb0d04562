#include "game/bot/bitboards.h"

#include <assert.h>

#include "game/arena/bomb.h"
#include "game/arena/flight.h"
#include "game/bot/trace.h"

/* Closing walls due later than this are ignored, since in the end they cover every tile. */
enum { WALL_HORIZON = 3 * TICKS_PER_SECOND };

static void read_floor(struct terrain *terrain, const struct tile *tile, struct point at)
{
    terrain->plain &= tile->floor == FLOOR_SPRING;
    if (tile->floor == FLOOR_ICE) {
        tile_set_add(&terrain->ice, at);
    } else if (tile->floor == FLOOR_SPRING) {
        tile_set_add(&terrain->springs, at);
    } else if (tile_is_portal(tile)) {
        tile_set_add(&terrain->portals[tile->floor - FLOOR_PORTAL_A], at);
    } else {
        tile_set_add(&terrain->belts[tile_belt(tile)], at);
        tile_set_add(&terrain->belts[DIR_NONE], at);
    }
}

static void read_row(struct terrain *terrain, const struct world *world, int y)
{
    uint32_t solid = 0;
    uint32_t breakable = 0;
    uint32_t items = 0;

    for (int x = world->width - 1; x >= 0; x--) {
        const struct tile *tile = &world->tiles[y][x];

        solid = solid << 1 | ((tile->flags & TILE_SOLID) != 0);
        breakable = breakable << 1 | ((tile->flags & TILE_BREAKABLE) != 0);
        items = items << 1 | (tile->item != ITEM_NONE);
        if (tile->floor != FLOOR_PLAIN)
            read_floor(terrain, tile, point_at(x, y));
    }
    tile_set_add_row(&terrain->walls, y, (solid & ~breakable) | UINT32_MAX << world->width);
    tile_set_add_row(&terrain->crates, y, solid & breakable);
    tile_set_add_row(&terrain->bushes, y, breakable & ~solid);
    tile_set_add_row(&terrain->items, y, items & ~solid);
}

static void find_skulls(struct terrain *terrain, const struct world *world)
{
    struct tile_set items = terrain->items;

    for (struct point at; tile_set_take(&items, &at);)
        if (world_tile(world, at)->item == ITEM_SKULL)
            tile_set_add(&terrain->skulls, at);
}

static void read_terrain(struct terrain *terrain, const struct world *world)
{
    *terrain = (struct terrain){.plain = true};
    for (int y = 0; y < world->height; y++)
        read_row(terrain, world, y);
    for (int y = world->height; y < MAP_MAX_HEIGHT; y++)
        tile_set_add_row(&terrain->walls, y, UINT32_MAX);
    find_skulls(terrain, world);
}

static void read_falls(struct bitboards *bitboards)
{
    const struct world *world = bitboards->world;
    int ticks = WALL_HORIZON - closing_walls_ticks_left(world);
    int most = clamp_int(ticks / world->closing_walls.pace, 0, BITBOARDS_MAX_FALLS);

    /* The last is left out too: it may be the last tile of all, where the round is won. */
    bitboards->fall_count =
        most > 0 ? max_int(closing_walls_forecast(world, bitboards->falls, most) - 1, 0) : 0;
    for (int i = 0; i < bitboards->fall_count; i++)
        bitboards->falls[i].tick -= world->tick;
}

static void read_jumps(struct bitboards *bitboards)
{
    const struct world *world = bitboards->world;
    struct tile_set springs = bitboards->terrain.springs;

    bitboards->jump_count = 0;
    for (struct point spring; tile_set_take(&springs, &spring);) {
        for (int dir = DIR_UP; dir < DIR_COUNT; dir++) {
            struct point from = point_move(spring, dir, -1);

            if (tile_block(world_tile(world, from)) != BLOCK_WALL &&
                bitboards->jump_count < BITBOARDS_MAX_JUMPS)
                bitboards->jumps[bitboards->jump_count++] = (struct jump){
                    from, spring,
                    flight_target(world, spring, dir, flight_spring_tiles(world, spring, dir))};
        }
    }
}

void bitboards_read(struct bitboards *bitboards, const struct world *world)
{
    bitboards->world = world;
    read_terrain(&bitboards->terrain, world);
    read_falls(bitboards);
    read_jumps(bitboards);
    bitboards->timed_bomb_count = world->bomb_count;
    for (int i = 0; i < world->bomb_count; i++) {
        const struct bomb *bomb = &world->bombs[i];

        bitboards->timed_bombs[i] = (struct timed_bomb){
            .at = bomb->at,
            .due = (int16_t)(bomb->due - world->tick),
            .range = bomb->range,
            .slide = bomb->slide,
            .spike = bomb->spike,
        };
    }
    trace_bombs(bitboards);
}

void bitboards_arm_remotes(struct bitboards *bitboards, unsigned owners, int delay)
{
    for (int i = 0; i < bitboards->world->bomb_count; i++) {
        const struct bomb *bomb = &bitboards->world->bombs[i];
        struct timed_bomb *timed = &bitboards->timed_bombs[i];

        if (bomb->remote && owners >> bomb->owner & 1 && delay < timed->due) {
            timed->due = (int16_t)delay;
            timed->remote_armed = true;
        }
    }
}

void bitboards_add_bomb(struct bitboards *bitboards, int owner, struct point at, int lands,
                        int delay)
{
    const struct player *player = &bitboards->world->players[owner];
    bool remote = bomb_would_be_remote(player);

    assert(bitboards->timed_bomb_count < BITBOARDS_MAX_BOMBS);
    bitboards->timed_bombs[bitboards->timed_bomb_count++] = (struct timed_bomb){
        .at = at,
        .lands = (int16_t)lands,
        .due = (int16_t)(lands + (remote ? delay : bomb_fuse(bitboards->world, player))),
        .range = player->range,
        .spike = player->carried[ITEM_SPIKE],
        .remote_armed = remote,
    };
}

void bitboards_remove_last_bomb(struct bitboards *bitboards)
{
    assert(bitboards->timed_bomb_count > bitboards->world->bomb_count);
    bitboards->timed_bomb_count--;
}

struct tile_set bitboards_cross(const struct bitboards *bitboards, const struct tile_set *crates,
                                struct point at, int range, bool spike)
{
    const struct world *world = bitboards->world;
    struct tile_set cross = tile_set_of(at);

    for (int dir = DIR_UP; dir < DIR_COUNT; dir++) {
        for (int length = 1; length <= range; length++) {
            struct point tile = point_move(at, dir, length);

            if (!world_contains(world, tile) || tile_set_has(&bitboards->terrain.walls, tile))
                break;
            tile_set_add(&cross, tile);
            if (!world->rules.pierce && !spike && tile_set_has(crates, tile))
                break;
        }
    }
    return cross;
}
