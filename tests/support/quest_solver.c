#include "support/quest_solver.h"

#include "game/arena/visibility.h"

enum {
    THINK_TICKS = 5,
    LAPSE_TICKS = TICKS_PER_SECOND / 2,
    NEAR_STEPS = 5,
    CALM_HORIZON_TICKS = 24, /* how far it looks ahead when no fire is coming */
    BOMB_TRIES = 4,
    WALK_TRIES = 12,
    BARRIERS = TILE_SOLID | TILE_BOMB,
};

struct outcome {
    int lasted; /* ticks */
    bool survived, gained;
};

static bool is_in_line(struct point bomb, int range, struct point tile)
{
    return (bomb.x == tile.x || bomb.y == tile.y) && point_distance(bomb, tile) <= range;
}

static bool may_detonate(const struct world *world, struct point tile)
{
    bool old_enough = false;

    for (const struct bomb *bomb = world->bombs; bomb < world->bombs + world->bomb_count; bomb++) {
        if (is_in_line(bomb->at, bomb->range, tile))
            return false;
        old_enough |= bomb->remote && world->tick - bomb->born > TICKS_PER_SECOND * 3 / 2;
    }
    return old_enough;
}

/* Walks down a route a tile at a time. */
static struct command follow(const struct distance_map *route, const struct world *world, int seat)
{
    const struct player *player = &world->players[seat];
    struct point tile = player_tile(player);
    struct command command = {.detonate = may_detonate(world, tile)};

    for (int dir = DIR_UP; dir < DIR_COUNT && !player->body.heading; dir++) {
        struct point next = point_move(tile, dir, 1);

        if (world_contains(world, next) &&
            distance_map_at(route, next) < distance_map_at(route, tile) &&
            !(world_tile(world, next)->flags & (BARRIERS | TILE_FIRE)))
            return (struct command){STEER_STEP, dir, .detonate = command.detonate};
    }
    return command;
}

static int strength_left(const struct quest *quest)
{
    int total = quest->boss.health;

    for (int i = 0; i < quest->monster_count; i++)
        total += quest->monsters[i].health + 2 * monster_kinds[quest->monsters[i].kind].droplets;
    return total;
}

static int horizon(const struct world *world, bool bomb)
{
    int ticks = bomb ? world->rules.fuse + FIRE_TICKS : CALM_HORIZON_TICKS;

    for (int i = 0; i < world->bomb_count; i++)
        ticks = max_int(ticks, min_int(world->bombs[i].due - world->tick, world->rules.fuse) + 2);
    return world->quest.boss.health > 0 ? max_int(ticks, 2 * TICKS_PER_SECOND) : ticks;
}

static struct outcome simulate(struct quest_solver *solver, const struct world *seen,
                               const struct distance_map *route, bool bomb)
{
    struct world world = *seen;
    struct player *player = &world.players[solver->seat];
    struct outcome outcome = {0};
    int ticks = horizon(seen, bomb);

    world.rng.state = rng_next(&solver->rng);
    player->carried[ITEM_SHIELD] = 0;
    for (; outcome.lasted < ticks && player_stands(player) && !world.over; outcome.lasted++) {
        struct command commands[MAX_PLAYERS] = {0};

        commands[solver->seat] = follow(route, &world, solver->seat);
        commands[solver->seat].bomb = bomb && outcome.lasted == 0;
        world_step(&world, commands, NULL);
    }
    outcome.survived = player_stands(player);
    outcome.gained = world.quest.score > seen->quest.score ||
                     strength_left(&world.quest) < strength_left(&seen->quest);
    return outcome;
}

/* What it is after: a power-up in reach, or else the exit, or else whatever is left to burn. */
static int list_goals(const struct world *world, const struct distance_map *reach,
                      struct point *goals)
{
    const struct quest *quest = &world->quest;
    int count = 0;

    for (int y = 0; y < world->height; y++)
        for (int x = 0; x < world->width; x++)
            if (world->tiles[y][x].item && world->tiles[y][x].item != ITEM_SKULL &&
                reach->steps[y][x] != DISTANCE_NONE)
                goals[count++] = point_at(x, y);
    if (count > 0)
        return count;
    if (quest->exit_state == EXIT_OPEN || quest->boss.health > 0) {
        goals[0] = quest->boss.health > 0 ? tile_of(quest->boss.at) : quest->exit;
        return 1;
    }
    for (; count < quest->monster_count; count++)
        goals[count] = tile_of(quest->monsters[count].at);
    return count;
}

/* The tiles within a short walk, the most attractive first. */
struct places {
    int count;
    struct point tiles[MAP_MAX_TILES];
    int costs[MAP_MAX_TILES];
};

static void add_place(struct places *places, struct point tile, int cost)
{
    int at = places->count++;

    for (; at > 0 && places->costs[at - 1] > cost; at--) {
        places->tiles[at] = places->tiles[at - 1];
        places->costs[at] = places->costs[at - 1];
    }
    places->tiles[at] = tile;
    places->costs[at] = cost;
}

static void list_places(struct quest_solver *solver, const struct world *world, bool to_hide,
                        struct places *places)
{
    const struct player *player = &world->players[solver->seat];
    struct point here = player_tile(player), goals[MAP_MAX_TILES];
    struct distance_map reach, pull;

    distance_map_fill(&reach, world, &here, 1, BARRIERS);
    distance_map_fill(&pull, world, goals, list_goals(world, &reach, goals), 0);
    places->count = 0;
    for (int i = 0; i < world->width * world->height; i++) {
        struct point tile = point_at(i % world->width, i / world->width);
        int steps = distance_map_at(&reach, tile), floor = world_tile(world, tile)->floor;

        if (steps > NEAR_STEPS || (to_hide && is_in_line(here, player->range, tile)))
            continue;
        add_place(places, tile,
                  (to_hide ? 3 * steps : 6 * distance_map_at(&pull, tile) + steps) +
                      (floor == FLOOR_PLAIN ? 0 : 4) + rng_below(&solver->rng, 6));
    }
}

static bool is_monster_near(const struct world *world, struct point here)
{
    for (int i = 0; i < world->quest.monster_count; i++)
        if (point_distance(here, tile_of(world->quest.monsters[i].at)) <= NEAR_STEPS)
            return true;
    return world->quest.boss.health > 0 &&
           point_distance(here, tile_of(world->quest.boss.at)) <= NEAR_STEPS + 1;
}

static bool is_by_crate(const struct world *world, struct point here)
{
    for (int dir = DIR_UP; dir < DIR_COUNT; dir++)
        if ((tile_block(world_tile(world, point_move(here, dir, 1))) & BLOCK_CRATE) == BLOCK_CRATE)
            return true;
    return false;
}

static bool plan_bomb(struct quest_solver *solver, const struct world *world)
{
    const struct player *player = &world->players[solver->seat];
    struct point here = player_tile(player);
    struct places places;

    if (world_bombs_down(world, solver->seat) >= min_int(player->bombs, 2) ||
        world_tile(world, here)->flags & TILE_BOMB ||
        !(is_by_crate(world, here) || is_monster_near(world, here)))
        return false;
    list_places(solver, world, true, &places);
    for (int i = 0; i < min_int(places.count, BOMB_TRIES); i++) {
        distance_map_fill(&solver->route, world, &places.tiles[i], 1, BARRIERS);

        struct outcome outcome = simulate(solver, world, &solver->route, true);

        if (outcome.survived)
            return outcome.gained || rng_chance(&solver->rng, 10);
    }
    return false;
}

/* The most attractive walk that it would live through; failing that, the one that lasts longest. */
static void plan_walk(struct quest_solver *solver, const struct world *world)
{
    struct places places;
    int longest = -1;

    list_places(solver, world, false, &places);
    for (int i = 0; i < places.count; i += 1 + (i > 2) * places.count / WALK_TRIES) {
        struct distance_map route;

        distance_map_fill(&route, world, &places.tiles[i], 1, BARRIERS);

        struct outcome outcome = simulate(solver, world, &route, false);

        if (outcome.survived || outcome.lasted > longest)
            solver->route = route;
        if (outcome.survived)
            return;
        longest = max_int(longest, outcome.lasted);
    }
}

struct command quest_solver_decide(struct quest_solver *solver, const struct world *world)
{
    struct world seen;
    bool bomb = false;

    world_visible(&seen, world, 1U << solver->seat);
    if (!player_stands(&seen.players[solver->seat]))
        return (struct command){0};
    if (--solver->wait_ticks <= 0 && !seen.players[solver->seat].body.heading) {
        bomb = plan_bomb(solver, &seen);
        if (!bomb)
            plan_walk(solver, &seen);
        solver->wait_ticks =
            THINK_TICKS + (rng_chance(&solver->rng, solver->lapses) ? LAPSE_TICKS : 0);
    }

    struct command command = follow(&solver->route, &seen, solver->seat);

    command.bomb = bomb;
    return command;
}
