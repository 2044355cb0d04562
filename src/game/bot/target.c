#include "game/bot/target.h"

#include "game/bot/reach.h"

/* Pulls are in tenths of a stride: over 10, a bot walks all the way. */
enum {
    PULL_AT_FIRST = 3,
    PULL_GROWS_EVERY = 10 * TICKS_PER_SECOND,
    PULL_OF_CHASE = 12,
    PULL_OF_SHELTER = 15,
    SHELTER_LEAD_TICKS = 5 * TICKS_PER_SECOND,
};

struct target target_find(const struct bot_context *context, bool can_dig)
{
    const struct world *world = &context->world;
    struct point middle = point_at(world->width / 2, world->height / 2);
    int foe = context_nearest(context, player_tile(context->me), context->foes);
    int stride = mover_of(context->me).stride;
    int pull = min_int(PULL_AT_FIRST + world->tick / PULL_GROWS_EVERY, PULL_OF_CHASE);

    if (closing_walls_ticks_left(world) < SHELTER_LEAD_TICKS)
        return (struct target){middle, PULL_OF_SHELTER * stride, true};
    if (foe == NOBODY)
        return (struct target){middle, 0, false};
    return (struct target){player_tile(&world->players[foe]),
                           (can_dig ? pull : PULL_OF_CHASE) * stride, false};
}
