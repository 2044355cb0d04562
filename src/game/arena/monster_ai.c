#include "game/arena/monster_ai.h"

#include <limits.h>

/* One monster's choice. A set of ways has bit `dir` for each. */
struct choice {
    struct world *world;
    struct monster *monster;
    struct player_distances *distances;
    struct point tile;
    unsigned open;
};

bool monster_may_enter(const struct world *world, const struct monster *monster, struct point tile)
{
    const struct tile *it = world_tile(world, tile);

    if (tile_block(it) == BLOCK_WALL || it->flags & TILE_BOMB)
        return false;
    return monster_kinds[monster->kind].drifts || !(it->flags & TILE_SOLID);
}

static bool is_open(const struct choice *choice, enum direction dir)
{
    return choice->open >> dir & 1;
}

static enum direction pick(struct choice *choice, unsigned ways)
{
    enum direction list[DIR_COUNT];
    int count = 0;

    for (int dir = DIR_UP; dir < DIR_COUNT; dir++)
        if (ways >> dir & 1)
            list[count++] = dir;
    return count > 0 ? list[rng_below(&choice->world->rng, count)] : DIR_NONE;
}

/* The open ways, less the one back unless that is the only one. */
static unsigned onward_ways(const struct choice *choice)
{
    unsigned onward = choice->open & ~(1U << direction_reverse(choice->monster->facing));

    return onward ? onward : choice->open;
}

/* Those of `ways` that lead to the tile for which `measure` is least. */
static unsigned least_ways(const struct choice *choice, unsigned ways,
                           int (*measure)(const struct choice *choice, struct point tile))
{
    unsigned best = 0;
    int least = INT_MAX;

    for (int dir = DIR_UP; dir < DIR_COUNT; dir++) {
        int value = ways >> dir & 1 ? measure(choice, point_move(choice->tile, dir, 1)) : INT_MAX;

        if (value < least) {
            least = value;
            best = 0;
        }
        if (value == least && value != INT_MAX)
            best |= 1U << dir;
    }
    return best;
}

static enum direction wander(struct choice *choice)
{
    enum direction ahead = choice->monster->facing;

    return is_open(choice, ahead) ? ahead : pick(choice, choice->open);
}

static enum direction roam(struct choice *choice)
{
    return pick(choice, onward_ways(choice));
}

static int steps_to_target(const struct choice *choice, struct point tile)
{
    int steps = distance_map_at(&choice->distances->map, tile);

    return steps == DISTANCE_NONE ? INT_MAX : steps;
}

static enum direction hunt(struct choice *choice)
{
    struct point target[MAX_PLAYERS];

    if (!choice->distances->filled)
        distance_map_fill(&choice->distances->map, choice->world, target,
                          quest_targets(choice->world, target), TILE_SOLID | TILE_BOMB);
    choice->distances->filled = true;

    unsigned ways = least_ways(choice, choice->open, steps_to_target);

    /* Keeping straight among equals makes its path one that a player can foresee. */
    if (ways >> choice->monster->facing & 1)
        return choice->monster->facing;
    return ways ? pick(choice, ways) : roam(choice);
}

static int distance_to_target(const struct choice *choice, struct point tile)
{
    struct point nearest;

    return quest_nearest_target(choice->world, tile, &nearest) ? point_distance(tile, nearest)
                                                               : INT_MAX - 1;
}

static enum direction haunt(struct choice *choice)
{
    return pick(choice, least_ways(choice, onward_ways(choice), distance_to_target));
}

static bool sees_target(const struct choice *choice, enum direction dir)
{
    for (struct point at = point_move(choice->tile, dir, 1);
         monster_may_enter(choice->world, choice->monster, at); at = point_move(at, dir, 1))
        if (distance_to_target(choice, at) == 0)
            return true;
    return false;
}

static enum direction charge(struct choice *choice)
{
    struct monster *monster = choice->monster;

    if (monster->roused) {
        if (is_open(choice, monster->facing))
            return monster->facing;
        monster->roused = false;
        monster->wait = DAZED_TICKS;
        return DIR_NONE;
    }
    for (int dir = DIR_UP; dir < DIR_COUNT; dir++) {
        if (sees_target(choice, dir)) {
            monster->facing = dir;
            monster->roused = true;
            monster->wait = CHARGE_WARNING_TICKS;
            return DIR_NONE;
        }
    }
    return roam(choice);
}

/* 0 beyond SHY_TILES of every bomb, and more the nearer a bomb is. */
static int bomb_danger(const struct choice *choice, struct point tile)
{
    int worst = 0;

    for (int i = 0; i < choice->world->bomb_count; i++)
        worst = max_int(worst, SHY_TILES + 1 - point_distance(tile, choice->world->bombs[i].at));
    return worst;
}

static enum direction shy(struct choice *choice)
{
    unsigned safest = least_ways(choice, choice->open, bomb_danger);
    unsigned onward = safest & onward_ways(choice);

    return pick(choice, onward ? onward : safest);
}

static enum direction hug_wall(struct choice *choice)
{
    static const uint8_t left_of[] = {DIR_NONE, DIR_LEFT, DIR_RIGHT, DIR_DOWN, DIR_UP};
    enum direction ahead = choice->monster->facing, left = left_of[ahead];
    const enum direction preferred[] = {left, ahead, direction_reverse(left),
                                        direction_reverse(ahead)};

    /* Now and then it leaves the wall, or it would circle one pillar for ever. */
    if (rng_below(&choice->world->rng, 6) == 0)
        return roam(choice);
    for (int i = 0; i < COUNT(preferred); i++)
        if (is_open(choice, preferred[i]))
            return preferred[i];
    return DIR_NONE;
}

enum direction monster_choose_direction(struct world *world, struct monster *monster,
                                        struct player_distances *distances)
{
    static enum direction (*const behaviours[BEHAVIOUR_COUNT])(struct choice *) = {
        [BEHAVIOUR_WANDER] = wander,     [BEHAVIOUR_ROAM] = roam, [BEHAVIOUR_HUNT] = hunt,
        [BEHAVIOUR_CHARGE] = charge,     [BEHAVIOUR_SHY] = shy,   [BEHAVIOUR_HAUNT] = haunt,
        [BEHAVIOUR_HUG_WALL] = hug_wall,
    };
    struct choice choice = {world, monster, distances, tile_of(monster->at), 0};

    for (int dir = DIR_UP; dir < DIR_COUNT; dir++)
        choice.open |= (unsigned)monster_may_enter(world, monster, point_move(choice.tile, dir, 1))
                       << dir;
    return behaviours[monster_kinds[monster->kind].behaviour](&choice);
}
