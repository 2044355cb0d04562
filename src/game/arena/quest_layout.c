#include "game/arena/quest_layout.h"

#include "game/arena/distance_map.h"

/* No monster starts fewer steps than this from a player, if the arena allows. */
enum { MIN_START_DISTANCE = 8 };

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
    struct distance_map distances;

    for (int i = 0; i < world->player_count; i++)
        homes[i] = world->players[i].home;
    distance_map_fill(&distances, world, homes, world->player_count, 0);
    sites->count = 0;
    for (int y = 0; y < world->height; y++)
        for (int x = 0; x < world->width; x++)
            if (tile_block(&world->tiles[y][x]) == block && !world->tiles[y][x].item &&
                distances.steps[y][x] >= steps && distances.steps[y][x] != DISTANCE_NONE)
                sites->list[sites->count++] = point_at(x, y);
}

/* There is always one: at worst, a start. */
static void list_far_floor(const struct world *world, struct sites *sites)
{
    sites->count = 0;
    for (int steps = MIN_START_DISTANCE; sites->count == 0; steps--)
        list_sites(world, BLOCK_NONE, steps, sites);
}

static struct point take_site(struct world *world, struct sites *sites)
{
    struct point *site = &sites->list[rng_below(&world->rng, sites->count)];
    struct point taken = *site;

    *site = sites->list[--sites->count];
    return taken;
}

/* Keeps crates off a monster's start and its neighbours, so that it has room to move. */
static void keep_clear(const struct world *world, struct map *map, struct point start)
{
    for (int dir = DIR_NONE; dir < DIR_COUNT; dir++) {
        struct point at = point_move(start, dir, 1);

        if (world_contains(world, at) && map->grid[at.y][at.x] == MAP_CHANCE)
            map->grid[at.y][at.x] = MAP_FLOOR;
    }
}

void quest_place_monsters(struct world *world, const struct plan *plan, struct map *map)
{
    const struct quest_plan *quest = &plan->quest;
    struct sites sites = {0};

    world->quest.pace = quest->pace;
    for (int i = 0; i < world->player_count; i++)
        equip(world, i, &quest->kits[i]);
    for (int i = 0; i < quest->monster_count; i++) {
        if (sites.count == 0)
            list_far_floor(world, &sites);

        struct point start =
            i < quest->monster_start_count ? quest->monster_starts[i] : take_site(world, &sites);

        monster_add(world, quest->monsters[i], start);
        keep_clear(world, map, start);
    }
    boss_begin(world, quest->boss, quest->boss ? quest->boss_health : 0);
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

void quest_hide_prizes(struct world *world, const struct plan *plan)
{
    const struct quest *quest = &world->quest;
    struct sites crates;

    list_sites(world, BLOCK_CRATE, 0, &crates);
    for (int hidden = 0; hidden < plan->quest.prize_count && crates.count > 0;) {
        struct point at = take_site(world, &crates);

        if (quest->exit_state == EXIT_NONE || !point_equal(at, quest->exit))
            world->tiles[at.y][at.x].item = plan->quest.prizes[hidden++];
    }
}

void quest_hide_exit_and_prizes(struct world *world, const struct plan *plan)
{
    world->quest.exit = plan->quest.exit_is_placed ? plan->quest.exit : choose_exit(world);
    world->quest.exit_state = EXIT_SHUT;
    quest_hide_prizes(world, plan);
}
