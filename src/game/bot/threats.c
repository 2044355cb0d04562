#include "game/bot/threats.h"

/* Both halve with every tile that the bomber has yet to walk. */
enum { POINTS_WORST_THREAT = 1300 };

/* One player out to trap another. */
struct plot {
    struct position *position;
    int bomber, victim;
    struct runner runner; /* the bomber's */
    int most_steps;
};

/* Most bombs neither reach the victim nor touch another blast, and need no forecast. */
static bool is_harmless(const struct plot *plot, struct point site, struct point target)
{
    const struct position *position = plot->position;
    const struct forecast *forecast = &position->forecast;
    struct tileset cross = layout_cross(&position->layout, &position->layout.terrain.crates, site,
                                        position->world.players[plot->bomber].range);

    return !tileset_has(&cross, target) && !tileset_has(&forecast->doomed, target);
}

static bool would_doom(const struct plot *plot, struct point site, int lands)
{
    struct position *position = plot->position;
    struct runner victim = position_runner(position, plot->victim);
    struct forecast forecast;
    struct flood flood;

    if (world_tile(&position->world, site)->flags & TILE_BOMB ||
        is_harmless(plot, site, victim.tile))
        return false;
    layout_imagine(&position->layout, plot->bomber, site, lands, REMOTE_GRACE);
    forecast_make(&forecast, &position->layout);
    layout_forget(&position->layout);
    flood_begin(&flood, &forecast, victim);
    return flood_death(&flood) != FLOOD_NEVER;
}

/* `points`, halved for each tile that the bomber must still walk; 0 if the plot cannot succeed. */
static int rate_plot(const struct plot *plot, int points)
{
    const struct world *world = &plot->position->world;
    const struct runner *runner = &plot->runner;
    int walked = (runner->lead + runner->stride / 2) / runner->stride;
    struct tileset seen = {0};
    struct flood flood;

    if (!player_is_armed(world, plot->bomber) || world->players[plot->victim].state != PLAYER_ALIVE)
        return 0;
    flood_begin(&flood, &plot->position->forecast, *runner);
    for (int steps = 0; steps <= walked + plot->most_steps; steps++) {
        int time = runner->ready + steps * runner->stride;
        int lands = max_int(time - runner->stride + runner->cross - runner->lead, 0);
        struct tileset sites = tileset_minus(flood_at(&flood, time), seen);

        seen = tileset_or(seen, sites);
        for (struct point site; tileset_take(&sites, &site);)
            if (would_doom(plot, site, lands))
                return points >> max_int(steps - walked, 0);
    }
    return 0;
}

int peril_threat(struct position *position)
{
    const struct mind *mind = position->mind;
    int worst = 0;

    FOR_EACH_PLAYER (i, mind->foes & mind->near) {
        struct plot plot = {position, i, mind->seat, position_rival(position, i),
                            mind->skill->cunning ? 2 : 1};

        worst = max_int(worst, rate_plot(&plot, POINTS_WORST_THREAT));
    }
    return worst;
}

int peril_chance(struct position *position)
{
    const struct mind *mind = position->mind;
    int best = 0;

    FOR_EACH_PLAYER (i, mind->foes & mind->near) {
        struct plot plot = {position, mind->seat, i, position->flood.runner, 1};

        best = max_int(best, rate_plot(&plot, POINTS_BEST_CHANCE));
    }
    return best;
}
