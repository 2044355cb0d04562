#include "game/arena/pickup.h"

#include <string.h>

static void curse(struct world *world, int index, struct events *events)
{
    struct player *player = &world->players[index];
    struct point at = player_tile(player);
    /* Its own generator: with the world's, the curse would depend on which seat draws first. */
    struct rng rng = {rng_mix(world->rng.state + world->tick, at.y * MAP_MAX_WIDTH + at.x)};
    uint8_t choices[CURSE_COUNT];
    int count = 0;

    for (int kind = CURSE_NONE + 1; kind < CURSE_COUNT; kind++)
        if (world->rules.curses >> (kind - 1) & 1)
            choices[count++] = kind;
    if (count == 0)
        return;
    player->curse = choices[rng_below(&rng, count)];
    player->curse_ticks = CURSE_TICKS;
    events_add(events, (struct event){EVENT_CURSE, index, NOBODY, .kind = player->curse});
}

static void take(struct world *world, int index, enum item item, struct events *events)
{
    struct player *player = &world->players[index];
    const struct item_kind *kind = &item_kinds[item];

    events_add(events,
               (struct event){EVENT_PICKUP, index, .kind = item, .at = player_tile(player)});
    player->carried[item] = min_int(player->carried[item] + 1, kind->most);
    if (kind->apply)
        kind->apply(player);
    if (item == ITEM_SKULL)
        curse(world, index, events);
}

void pickups_collect(struct world *world, struct events *events)
{
    struct tile *taken[MAX_PLAYERS];
    int count = 0;

    for (int i = 0; i < world->player_count; i++) {
        struct point at = player_tile(&world->players[i]);
        struct tile *tile = &world->tiles[at.y][at.x];

        if (tile->item && player_is_afoot(&world->players[i])) {
            take(world, i, tile->item, events);
            taken[count++] = tile;
        }
    }
    /* Only now, so that two who arrive together both get it. */
    while (count > 0)
        taken[--count]->item = ITEM_NONE;
}

void pickups_spread_curses(struct world *world, struct events *events)
{
    unsigned cursed = 0;

    for (int i = 0; i < world->player_count; i++)
        if (world->players[i].curse && player_is_afoot(&world->players[i]))
            cursed |= 1U << i;
    for (int i = 0; cursed && i < world->player_count; i++) {
        struct player *player = &world->players[i];

        if (player->curse || !player_is_afoot(player))
            continue;

        int source = world_nearest_touch(world, player->body.at, cursed);

        if (source == NOBODY)
            continue;
        player->curse = world->players[source].curse;
        player->curse_ticks = world->players[source].curse_ticks;
        events_add(events, (struct event){EVENT_CURSE, i, source, .kind = player->curse});
    }
}

static int list_free_floor(const struct world *world, struct point *sites)
{
    int count = 0;

    for (int y = 0; y < world->height; y++)
        for (int x = 0; x < world->width; x++)
            if (tile_is_bare(&world->tiles[y][x]) && !world_is_occupied(world, point_at(x, y)))
                sites[count++] = point_at(x, y);
    return count;
}

void pickups_scatter(struct world *world, unsigned fallen)
{
    /* Counted together for all who fell in this tick, so that their order does not matter. */
    int dropped[ITEM_COUNT] = {0};
    int total = 0;

    for (int i = 0; i < world->player_count; i++) {
        if (!(fallen >> i & 1))
            continue;
        for (int item = 0; item < ITEM_COUNT; item++) {
            dropped[item] += world->players[i].carried[item];
            total += world->players[i].carried[item];
        }
        memset(world->players[i].carried, 0, sizeof world->players[i].carried);
    }
    if (!world->rules.scatter || total == 0)
        return;

    struct point sites[MAP_MAX_TILES];
    int left = list_free_floor(world, sites);

    for (int item = 0; item < ITEM_COUNT; item++) {
        for (; dropped[item] > 0 && left > 0; dropped[item]--) {
            struct point *site = &sites[rng_below(&world->rng, left)];

            world->tiles[site->y][site->x].item = item;
            *site = sites[--left];
        }
    }
}
