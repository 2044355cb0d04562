#include "game/arena/quest_layout.h"

#include "game/arena/distance_map.h"

/* No monster starts fewer steps than this from a player, if the arena allows. */
enum { ELBOW_ROOM = 8 };

struct sites {
    int count;
    struct point list[MAP_MAX_TILES];
};

static void equip(struct world *world, int index, const struct kit *kit)
{
    struct player *player = &world->players[index];

    world->quest.lives[index] = kit->lives;
    player->safe_ticks = SAFE_TICKS;
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        player->carried[item] = kit->carried[item];
        for (int i = 0; i < kit->carried[item] && item_kinds[item].apply; i++)
            item_kinds[item].apply(player);
    }
}

/* Lists the tiles with `block` and no power-up that can be dug to in `steps` steps, or more. */
static void list_sites(const struct world *world, int block, int steps, struct sites *sites)
{
    struct point homes[MAX_PLAYERS];
    struct distance_map trail;

    for (int i = 0; i < world->player_count; i++)
        homes[i] = world->players[i].home;
    distance_map_fill(&trail, world, homes, world->player_count, 0);
    sites->count = 0;
    for (int y = 0; y < world->height; y++)
        for (int x = 0; x < world->width; x++)
            if (tile_block(&world->tiles[y][x]) == block && !world->tiles[y][x].item &&
                trail.steps[y][x] >= steps && trail.steps[y][x] != DISTANCE_NONE)
                sites->list[sites->count++] = point_at(x, y);
}

/* There is always one: at worst, a start. */
static void list_far_floor(const struct world *world, struct sites *sites)
{
    sites->count = 0;
    for (int steps = ELBOW_ROOM; sites->count == 0; steps--)
        list_sites(world, BLOCK_NONE, steps, sites);
}

static struct point take_site(struct world *world, struct sites *sites)
{
    struct point *site = &sites->list[rng_below(&world->rng, sites->count)];
    struct point taken = *site;

    *site = sites->list[--sites->count];
    return taken;
}

/* Leaves a monster room to pace: one walled in by crates would only be a crate that bites. */
static void keep_clear(const struct world *world, struct map *map, struct point lair)
{
    for (int dir = DIR_NONE; dir < DIR_COUNT; dir++) {
        struct point at = point_move(lair, dir, 1);

        if (world_contains(world, at) && map->grid[at.y][at.x] == MAP_CHANCE)
            map->grid[at.y][at.x] = MAP_FLOOR;
    }
}

void quest_place_monsters(struct world *world, const struct quest_plan *plan, struct map *map)
{
    struct sites sites = {0};

    world->quest.pace = plan->pace;
    for (int i = 0; i < world->player_count; i++)
        equip(world, i, &plan->kits[i]);
    for (int i = 0; i < plan->monster_count; i++) {
        if (sites.count == 0)
            list_far_floor(world, &sites);

        struct point lair =
            i < plan->monster_start_count ? plan->monster_starts[i] : take_site(world, &sites);

        monster_add(world, plan->monsters[i], lair);
        keep_clear(world, map, lair);
    }
    boss_begin(world, plan->boss, plan->boss ? plan->boss_health : 0);
}

/* With no crate to hide under, the exit lies in the open. */
static struct point choose_exit(struct world *world)
{
    struct sites sites;

    list_sites(world, BLOCK_CRATE, 0, &sites);
    if (sites.count == 0)
        list_far_floor(world, &sites);
    return take_site(world, &sites);
}

void quest_hide_prizes(struct world *world, const struct quest_plan *plan)
{
    struct quest *quest = &world->quest;
    struct sites crates;

    if (world->objective == OBJECTIVE_ESCAPE) {
        quest->exit = plan->exit_is_placed ? plan->exit : choose_exit(world);
        quest->exit_state = EXIT_SHUT;
    }
    list_sites(world, BLOCK_CRATE, 0, &crates);
    for (int hidden = 0; hidden < plan->prize_count && crates.count > 0;) {
        struct point at = take_site(world, &crates);

        if (quest->exit_state == EXIT_NONE || !point_equal(at, quest->exit))
            world->tiles[at.y][at.x].item = plan->prizes[hidden++];
    }
}
