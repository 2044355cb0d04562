#include "game/bot/detonate.h"

#include "game/bot/reach.h"

/* Tiles from a bomb within which a foe makes it worth keeping as a mine. */
enum { MINE_RANGE = 3 };

static int oldest_remote(const struct world *world, int owner)
{
    int oldest = -1;

    for (int i = 0; i < world->bomb_count; i++) {
        const struct bomb *bomb = &world->bombs[i];

        if (bomb->owner == owner && bomb->remote &&
            (oldest < 0 || bomb->born < world->bombs[oldest].born))
            oldest = i;
    }
    return oldest;
}

static bool is_any_in(const struct world *world, unsigned players, struct tile_set tiles)
{
    FOR_EACH_PLAYER (i, players)
        if (world->players[i].state == PLAYER_ALIVE &&
            tile_set_has(&tiles, player_tile(&world->players[i])))
            return true;
    return false;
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
    int index = oldest_remote(world, context->seat);

    if (index < 0 || world->tick - world->bombs[index].born < context->skill->detonate_delay)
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
