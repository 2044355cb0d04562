#include "game/bot/bitboards.h"

#include <assert.h>

/* Walls due later than this are left out: everything falls in the end. */
enum { WALL_HORIZON = 3 * TICKS_PER_SECOND };

static void read_floor(struct terrain *terrain, const struct tile *tile, struct point at)
{
    terrain->plain = false;
    if (tile->floor == FLOOR_ICE) {
        tileset_add(&terrain->ice, at);
    } else if (tile_is_portal(tile)) {
        tileset_add(&terrain->portals[tile->floor - FLOOR_PORTAL_A], at);
    } else {
        tileset_add(&terrain->belts[tile_belt(tile)], at);
        tileset_add(&terrain->belts[DIR_NONE], at);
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
    tileset_add_row(&terrain->walls, y, (solid & ~breakable) | UINT32_MAX << world->width);
    tileset_add_row(&terrain->crates, y, solid & breakable);
    tileset_add_row(&terrain->bushes, y, breakable & ~solid);
    tileset_add_row(&terrain->items, y, items & ~solid);
}

static void find_skulls(struct terrain *terrain, const struct world *world)
{
    struct tileset items = terrain->items;

    for (struct point at; tileset_take(&items, &at);)
        if (world_tile(world, at)->item == ITEM_SKULL)
            tileset_add(&terrain->skulls, at);
}

static void read_terrain(struct terrain *terrain, const struct world *world)
{
    *terrain = (struct terrain){.plain = true};
    for (int y = 0; y < world->height; y++)
        read_row(terrain, world, y);
    for (int y = world->height; y < MAP_MAX_HEIGHT; y++)
        tileset_add_row(&terrain->walls, y, UINT32_MAX);
    find_skulls(terrain, world);
}

static void read_falls(struct layout *layout)
{
    const struct world *world = layout->world;
    int ticks = WALL_HORIZON - spiral_ticks_left(world);
    int most = clamp_int(ticks / world->spiral.pace, 0, LAYOUT_MAX_FALLS);

    /* The last is left out too: it may be the last tile of all, where the round is won. */
    layout->fall_count = most > 0 ? max_int(spiral_forecast(world, layout->falls, most) - 1, 0) : 0;
    for (int i = 0; i < layout->fall_count; i++)
        layout->falls[i].tick -= world->tick;
}

void layout_read(struct layout *layout, const struct world *world)
{
    layout->world = world;
    read_terrain(&layout->terrain, world);
    read_falls(layout);
    layout->charge_count = world->bomb_count;
    for (int i = 0; i < world->bomb_count; i++) {
        const struct bomb *bomb = &world->bombs[i];

        layout->charges[i] = (struct charge){
            .at = bomb->at,
            .due = (int16_t)(bomb->due - world->tick),
            .range = bomb->range,
            .slide = bomb->slide,
        };
    }
}

void layout_fear_remotes(struct layout *layout, unsigned owners, int delay)
{
    for (int i = 0; i < layout->world->bomb_count; i++) {
        const struct bomb *bomb = &layout->world->bombs[i];
        struct charge *charge = &layout->charges[i];

        if (bomb->remote && owners >> bomb->owner & 1 && delay < charge->due) {
            charge->due = (int16_t)delay;
            charge->lurks = true;
        }
    }
}

void layout_imagine(struct layout *layout, int owner, struct point at, int lands, int delay)
{
    const struct player *player = &layout->world->players[owner];
    bool short_fuse = player->curse == CURSE_SHORT_FUSE;
    bool remote = player->carried[ITEM_REMOTE] && !short_fuse;
    int fuse = min_int(layout->world->rules.fuse, short_fuse ? SHORT_FUSE : MAX_FUSE);

    assert(layout->charge_count < LAYOUT_MAX_CHARGES);
    layout->charges[layout->charge_count++] = (struct charge){
        .at = at,
        .lands = (int16_t)lands,
        .due = (int16_t)(lands + (remote ? delay : fuse)),
        .range = player->range,
        .lurks = remote,
    };
}

void layout_forget(struct layout *layout)
{
    assert(layout->charge_count > layout->world->bomb_count);
    layout->charge_count--;
}

struct tileset layout_cross(const struct layout *layout, const struct tileset *crates,
                            struct point at, int range)
{
    const struct world *world = layout->world;
    struct tileset cross = tileset_of(at);

    for (int dir = DIR_UP; dir < DIR_COUNT; dir++) {
        for (int length = 1; length <= range; length++) {
            struct point tile = point_move(at, dir, length);

            if (!world_contains(world, tile) || tileset_has(&layout->terrain.walls, tile))
                break;
            tileset_add(&cross, tile);
            if (!world->rules.pierce && tileset_has(crates, tile))
                break;
        }
    }
    return cross;
}
