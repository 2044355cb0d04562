/* From a plan to a world: the map's tiles, the seed's crates and the players on their starts. */
#include <assert.h>
#include <string.h>

#include "game/arena/closing_walls.h"
#include "game/arena/movement.h"
#include "game/arena/world.h"

/* How many tiles lie between `at` and the nearest edge. */
static int ring_of(const struct map *map, struct point at)
{
    return min_int(min_int(at.x, map->width - 1 - at.x), min_int(at.y, map->height - 1 - at.y));
}

static void lay_tiles(struct world *world, const struct map *map)
{
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            struct tile *tile = &world->tiles[y][x];

            map_symbol_tile(map->grid[y][x], tile);
            if (tile->item && rules_weight(&world->rules, tile->item) == 0)
                tile->item = ITEM_NONE;
        }
    }
}

/* Under Sudden Death the outer lane stays clear: nobody could dig out before the first walls. */
static int list_crate_sites(const struct world *world, const struct map *map, struct point *sites)
{
    int clear_ring = -1;
    int count = 0;

    for (int i = 0; i < world->player_count; i++)
        if (modifiers_have(world->modifiers, MODIFIER_SUDDEN_DEATH))
            clear_ring = max_int(clear_ring, min_int(ring_of(map, world->players[i].home), 1));
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (map->grid[y][x] == MAP_CHANCE && ring_of(map, point_at(x, y)) > clear_ring)
                sites[count++] = point_at(x, y);
    return count;
}

static enum item draw_item(struct world *world)
{
    const struct rules *rules = &world->rules;
    int total = 0;

    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
        total += rules_weight(rules, item);
    if (total == 0)
        return ITEM_NONE;

    int item = ITEM_NONE + 1;

    for (int roll = rng_below(&world->rng, total); roll >= rules_weight(rules, item); item++)
        roll -= rules_weight(rules, item);
    return item;
}

static int percent_of(int percent, int whole)
{
    return (whole * percent + 50) / 100;
}

/* The counts are exact, so that every round has its share; the seed picks tiles and power-ups. */
static void lay_crates(struct world *world, const struct map *map, const struct quest_plan *quest)
{
    struct point sites[MAP_MAX_TILES];
    int left = list_crate_sites(world, map, sites);
    int percent = map->crates < 0 ? world->rules.crates : map->crates;
    int crates = world_objective(world)->is_quest && quest->crates >= 0 ? quest->crates
                                                                        : percent_of(percent, left);
    int items = percent_of(world->rules.items, crates);

    for (int i = 0; i < crates && left > 0; i++) {
        struct point *site = &sites[rng_below(&world->rng, left)];
        struct tile *tile = &world->tiles[site->y][site->x];

        tile->flags = BLOCK_CRATE;
        tile->item = i < items ? draw_item(world) : ITEM_NONE;
        *site = sites[--left];
    }
}

void world_reset_stats(const struct world *world, struct player *player)
{
    const struct rules *rules = &world->rules;

    player->bombs = rules->bombs;
    player->range = modifiers_have(world->modifiers, MODIFIER_MAX_FIRE) ? MAX_RANGE : rules->range;
    player->speed = modifiers_have(world->modifiers, MODIFIER_MAX_SPEED) ? MAX_SPEED : rules->speed;
}

static void seat_players(struct world *world, const struct plan *plan, const struct map *map)
{
    for (int i = 0; i < plan->player_count; i++) {
        struct player *player = &world->players[i];

        *player = (struct player){.team = plan->teams[i], .hit_by = NOBODY};
        world_reset_stats(world, player);
        map_find(map, (char)('1' + i), &player->home);
        player->body = walker_at(player->home);
    }
}

void world_begin(struct world *world, const struct plan *plan)
{
    const struct objective_kind *objective = &objective_kinds[plan->objective];
    struct map map = plan->map;

    assert(plan->player_count > 0 && plan->player_count <= map_starts(&map));
    if (modifiers_have(plan->modifiers, MODIFIER_SMALL_ARENA))
        map_shrink(&map);
    memset(world, 0, sizeof *world);
    world->version = plan_version(plan);
    world->objective = plan->objective;
    world->rules = plan->rules;
    world->rng = (struct rng){plan->seed};
    world->width = map.width;
    world->height = map.height;
    world->theme = map.theme;
    world->modifiers = plan->modifiers;
    world->player_count = plan->player_count;
    seat_players(world, plan, &map);
    lay_tiles(world, &map);
    if (objective->before_crates)
        objective->before_crates(world, plan, &map);
    lay_crates(world, &map, &plan->quest);
    if (objective->after_crates)
        objective->after_crates(world, plan);
    closing_walls_begin(world);
}
