#include "game/bot/revenge.h"

#include <limits.h>

#include "game/arena/revenge.h"
#include "game/bot/reach.h"

enum {
    MAX_MISS = MAP_MAX_WIDTH + MAP_MAX_HEIGHT,
    SEARCH_TILES = 12, /* tiles of the rim, each way */
    MISS_COST = 4,     /* in tiles of running */
};

static int distance_to_any(const struct bot_context *context, struct point tile, unsigned among)
{
    int nearest = context_nearest(context, tile, among);

    if (nearest == NOBODY)
        return MAX_MISS;
    return point_distance(tile, player_tile(&context->world.players[nearest]));
}

/* By how many tiles a bomb lobbed from `from` would miss. One near a teammate is no use at all. */
static int miss(const struct bot_context *context, struct point from)
{
    struct point landing;

    if (!revenge_landing(&context->world, from, &landing) ||
        distance_to_any(context, landing, context->mates) <= LOB_RANGE + 1)
        return MAX_MISS;
    return distance_to_any(context, landing, context->foes);
}

/* Straight on, or round the corner. */
static enum direction way_along(const struct world *world, struct point at, enum direction dir)
{
    if (revenge_rim_contains(world, point_move(at, dir, 1)))
        return dir;
    if (direction_is_vertical(dir))
        return at.x == 0 ? DIR_RIGHT : DIR_LEFT;
    return at.y == 0 ? DIR_DOWN : DIR_UP;
}

/* The cost of the best place to throw from that lies in `dir`. */
static int best_along(const struct bot_context *context, enum direction dir)
{
    struct point at = player_tile(context->me);
    int best = INT_MAX;

    for (int steps = 1; steps <= SEARCH_TILES; steps++) {
        at = point_move(at, dir, 1);
        best = min_int(best, MISS_COST * miss(context, at) + steps);
        dir = way_along(&context->world, at, dir);
    }
    return best;
}

struct decision revenge_decide(struct bot_context *context)
{
    struct point here = player_tile(context->me);
    int missed_by = miss(context, here);
    int best = 2 * MISS_COST * missed_by;
    struct decision decision = {.ticks = mover_of(context->me).stride};

    for (int dir = DIR_UP; dir < DIR_COUNT; dir++) {
        if (!revenge_rim_contains(&context->world, point_move(here, dir, 1)))
            continue;

        int cost = 2 * best_along(context, dir) + rng_below(&context->bot->rng, 2);

        if (cost < best) {
            best = cost;
            decision.command = command_to_step(context->me, dir);
        }
    }
    decision.command.bomb = missed_by <= LOB_RANGE;
    return decision;
}
