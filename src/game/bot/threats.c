#include "game/bot/threats.h"

/* Both halve with every tile that the bomber has yet to walk. */
enum { POINTS_WORST_THREAT = 1300 };

/* One player's attempt to trap another with one more bomb. */
struct trap {
    struct position *position;
    int bomber, victim;
    struct mover mover; /* the bomber's */
    int most_steps;
};

/* Most bombs neither reach the victim nor touch another blast, and need no forecast. */
static bool is_harmless(const struct trap *trap, struct point site, struct point target)
{
    const struct position *position = trap->position;
    const struct forecast *forecast = &position->forecast;
    const struct player *bomber = &position->world.players[trap->bomber];
    struct tile_set cross =
        bitboards_cross(&position->bitboards, &position->bitboards.terrain.crates, site,
                        bomber->range, bomber->carried[ITEM_SPIKE]);

    return !tile_set_has(&cross, target) && !tile_set_has(&forecast->doomed, target);
}

static bool would_kill(const struct trap *trap, struct point site, int lands)
{
    struct position *position = trap->position;
    struct mover victim = position_mover(position, trap->victim);
    struct forecast forecast;
    struct reach reach;

    if (world_tile(&position->world, site)->flags & TILE_BOMB ||
        is_harmless(trap, site, victim.tile))
        return false;
    bitboards_add_bomb(&position->bitboards, trap->bomber, site, lands, REMOTE_GRACE_TICKS);
    forecast_make(&forecast, &position->bitboards);
    bitboards_remove_last_bomb(&position->bitboards);
    reach_begin(&reach, &forecast, victim);
    return reach_death(&reach) != REACH_NEVER;
}

/* `points`, halved for each tile that the bomber must still walk; 0 if the trap cannot succeed. */
static int rate_trap(const struct trap *trap, int points)
{
    const struct world *world = &trap->position->world;
    const struct mover *mover = &trap->mover;
    int walked = (mover->lead + mover->stride / 2) / mover->stride;
    struct tile_set seen = {0};
    struct reach reach;

    if (!player_is_armed(world, trap->bomber) || world->players[trap->victim].state != PLAYER_ALIVE)
        return 0;
    reach_begin(&reach, &trap->position->forecast, *mover);
    for (int steps = 0; steps <= walked + trap->most_steps; steps++) {
        int time = mover->ready + steps * mover->stride;
        int lands = max_int(time - mover->stride + mover->cross - mover->lead, 0);
        struct tile_set sites = tile_set_minus(reach_at(&reach, time), seen);

        seen = tile_set_or(seen, sites);
        for (struct point site; tile_set_take(&sites, &site);)
            if (would_kill(trap, site, lands))
                return points >> max_int(steps - walked, 0);
    }
    return 0;
}

int threat_to_bot(struct position *position)
{
    const struct bot_context *context = position->context;
    int worst = 0;

    FOR_EACH_PLAYER (i, context->foes & context->near) {
        struct trap trap = {position, i, context->seat, position_rival(position, i),
                            context->skill->looks_ahead ? 2 : 1};

        worst = max_int(worst, rate_trap(&trap, POINTS_WORST_THREAT));
    }
    return worst;
}

int threat_to_foes(struct position *position)
{
    const struct bot_context *context = position->context;
    int best = 0;

    FOR_EACH_PLAYER (i, context->foes & context->near) {
        struct trap trap = {position, context->seat, i, position->reach.mover, 1};

        best = max_int(best, rate_trap(&trap, POINTS_BEST_CHANCE));
    }
    return best;
}
