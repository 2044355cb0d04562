#include "game/bot/bombing.h"

#include "game/arena/ability.h"
#include "game/bot/reach.h"

enum {
    POINTS_AT_GOAL = 80,
    POINTS_ATTACK = 25,
    BOMB_COST = 5,                             /* the value of keeping a bomb available */
    ATTACK_RANGE = 2,                          /* tiles from a foe who is not in the bomb's line */
    AGGRESSION_GROWS_EVERY = TICKS_PER_SECOND, /* by one percent, so that no round drags on */
    IMMINENT_TICKS = 14,
    MATE_CLEARANCE = 3, /* tiles that are left clear round a teammate */
};

static int dig_points(const struct bot_context *context, const struct goal *goal,
                      struct tile_set cross)
{
    struct point here = player_tile(context->me);
    int worth = goal_fire_worth(context, &context->forecast, cross);
    bool has_spare = world_bombs_down(&context->world, context->seat) + 1 < context->me->bombs;

    if (goal->purpose == PURPOSE_DIG && point_equal(goal->tile, here))
        return POINTS_AT_GOAL;
    if (goal->purpose == PURPOSE_FETCH && tile_set_has(&cross, goal->tile))
        return -POINTS_AT_GOAL;
    /* A tactical bot with a spare bomb also breaks crates on its way. */
    return worth < 0 || (context->skill->tactical && has_spare) ? 2 * worth : 0;
}

/* What a chance to attack is worth this time. */
static int draw_attack_points(struct bot_context *context)
{
    int aggression =
        max_int(context->skill->aggression, context->world.tick / AGGRESSION_GROWS_EVERY);

    return rng_chance(&context->bot->rng, aggression) ? POINTS_ATTACK : 0;
}

static int attack_points(struct bot_context *context, struct tile_set cross)
{
    struct point here = player_tile(context->me);

    FOR_EACH_PLAYER (i, context->foes & context->near) {
        struct point there = player_tile(&context->world.players[i]);

        if (tile_set_has(&cross, there) || point_distance(here, there) <= ATTACK_RANGE)
            return draw_attack_points(context);
    }
    return 0;
}

/* Keeps well clear of teammates, since a foe's next bomb may block their way out. */
static bool endangers_mate(const struct bot_context *context, struct tile_set cross)
{
    struct tile_set beside = tile_set_or(cross, tile_set_neighbours(cross));

    FOR_EACH_PLAYER (i, context->mates) {
        const struct player *mate = &context->world.players[i];
        struct point there = player_tile(mate);

        if (player_stands(mate) && tile_set_has(&beside, there))
            return true;
        if (players_have(context->near, i) &&
            point_distance(player_tile(context->me), there) <= MATE_CLEARANCE)
            return true;
    }
    return false;
}

/* A bomb that a chain reaction is about to set off tends to kill the bomber as well as the foe. */
static bool is_too_risky(const struct bot_context *context)
{
    struct point here = player_tile(context->me);

    for (int time = 1; time <= IMMINENT_TICKS; time++)
        if (tile_set_has(&forecast_at(&context->forecast, time)->deadly, here))
            return true;
    return context->unnoticed_bomb_near;
}

bool bomb_value(struct bot_context *context, const struct goal *goal, int *points)
{
    struct tile_set cross = context_cross(context, player_tile(context->me));

    if (endangers_mate(context, cross) || (!context->skill->looks_ahead && is_too_risky(context)))
        return false;
    *points = dig_points(context, goal, cross) + attack_points(context, cross) - BOMB_COST;
    /* With a foe near, even a bomb worth no points may complete a trap. */
    return *points > 0 || (context->near & context->foes &&
                           (context->skill->tactical || goal->purpose == PURPOSE_SHELTER));
}

/* Tiles from a bomb within which a foe makes it worth keeping as a mine. */
enum { MINE_RANGE = 3 };

static bool is_any_in(const struct world *world, unsigned players, struct tile_set tiles)
{
    FOR_EACH_PLAYER (i, players)
        if (world->players[i].state == PLAYER_ALIVE &&
            tile_set_has(&tiles, player_tile(&world->players[i])))
            return true;
    return false;
}

bool distant_fire_value(struct bot_context *context, struct tile_set tiles, int *points)
{
    struct tile_set beside = tile_set_or(tiles, tile_set_neighbours(tiles));

    *points = goal_fire_worth(context, &context->forecast, tiles);
    if (is_any_in(&context->world, context->foes, beside))
        *points += draw_attack_points(context);
    return !is_any_in(&context->world, context->mates, beside);
}

static bool is_worth_keeping(const struct bot_context *context, const struct bomb *bomb)
{
    const struct world *world = &context->world;
    int foe = context_nearest(context, bomb->at, context->foes);

    return context->skill->looks_ahead && foe != NOBODY &&
           world->tick - bomb->born < world->rules.fuse &&
           point_distance(bomb->at, player_tile(&world->players[foe])) <= MINE_RANGE;
}

bool should_detonate(const struct bot_context *context)
{
    const struct world *world = &context->world;
    int index = ability_remote_bomb(world, context->seat);

    if (index < 0 || world->tick - world->bombs[index].born < context->skill->detonate_delay ||
        ability_choose(world, context->seat, context->me->body.facing) != ABILITY_DETONATE)
        return false;

    struct bitboards bitboards = context->bitboards;
    struct forecast forecast;
    struct reach reach;

    bitboards.timed_bombs[index].due = 1;
    bitboards.timed_bombs[index].remote_armed = false;
    forecast_make(&forecast, &bitboards);
    reach_begin(&reach, &forecast, mover_of(context->me));

    struct tile_set fire = forecast_at(&forecast, 1)->deadly;

    /* A teammate may be about to step in. */
    if (reach_death(&reach) != REACH_NEVER || is_any_in(world, 1U << context->seat, fire) ||
        is_any_in(world, context->mates, tile_set_or(fire, tile_set_neighbours(fire))))
        return false;
    return is_any_in(world, context->foes, fire) ||
           !is_worth_keeping(context, &world->bombs[index]);
}
