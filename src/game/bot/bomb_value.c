#include "game/bot/bomb_value.h"

enum {
    URGE_AT_GOAL = 80,
    URGE_TO_HARRY = 25,
    THRIFT = 5,                          /* a bomb in hand is worth something too */
    HARRYING_RANGE = 2,                  /* tiles from a foe who is not in the bomb's line */
    ZEAL_GROWS_EVERY = TICKS_PER_SECOND, /* by one percent, so that no round drags on */
    HAIR_TRIGGER = 14,                   /* ticks */
    MATE_BERTH = 3,                      /* tiles that are left clear round a teammate */
};

static int urge_to_dig(const struct bot_context *context, const struct goal *goal,
                       struct tile_set cross)
{
    struct point here = player_tile(context->me);
    int worth = goal_dig_worth(context, &context->forecast, here);
    bool has_spare = world_bombs_down(&context->world, context->seat) + 1 < context->me->bombs;

    if (goal->purpose == PURPOSE_DIG && point_equal(goal->tile, here))
        return URGE_AT_GOAL;
    if (goal->purpose == PURPOSE_FETCH && tile_set_has(&cross, goal->tile))
        return -URGE_AT_GOAL;
    /* The shrewd dig in passing. */
    return worth < 0 || (context->skill->shrewd && has_spare) ? 2 * worth : 0;
}

static int urge_to_harry(struct bot_context *context, struct tile_set cross)
{
    struct point here = player_tile(context->me);
    int zeal = max_int(context->skill->zeal, context->world.tick / ZEAL_GROWS_EVERY);

    FOR_EACH_PLAYER (i, context->foes & context->near) {
        struct point there = player_tile(&context->world.players[i]);

        if (tile_set_has(&cross, there) || point_distance(here, there) <= HARRYING_RANGE)
            return rng_chance(&context->bot->rng, zeal) ? URGE_TO_HARRY : 0;
    }
    return 0;
}

/* A teammate with a way out may still lose it to a foe's next bomb, so they get a wide berth. */
static bool endangers_mate(const struct bot_context *context, struct tile_set cross)
{
    struct tile_set beside = tile_set_or(cross, tile_set_neighbours(cross));

    FOR_EACH_PLAYER (i, context->mates) {
        const struct player *mate = &context->world.players[i];
        struct point there = player_tile(mate);

        if (player_stands(mate) && tile_set_has(&beside, there))
            return true;
        if (players_have(context->near, i) &&
            point_distance(player_tile(context->me), there) <= MATE_BERTH)
            return true;
    }
    return false;
}

/* A bomb that a chain is about to set off tends to take both the foe and the bomber. */
static bool is_rash(const struct bot_context *context)
{
    struct point here = player_tile(context->me);

    for (int time = 1; time <= HAIR_TRIGGER; time++)
        if (tile_set_has(&forecast_at(&context->forecast, time)->deadly, here))
            return true;
    return context->startled;
}

bool bomb_value(struct bot_context *context, const struct goal *goal, int *points)
{
    struct tile_set cross = context_cross(context, player_tile(context->me));

    if (endangers_mate(context, cross) || (!context->skill->cunning && is_rash(context)))
        return false;
    *points = urge_to_dig(context, goal, cross) + urge_to_harry(context, cross) - THRIFT;
    /* With a foe about, even a bomb that it has no urge to drop may close a trap. */
    return *points > 0 || (context->near & context->foes &&
                           (context->skill->shrewd || goal->purpose == PURPOSE_SHELTER));
}
