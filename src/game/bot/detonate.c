#include "game/bot/detonate.h"

#include "game/bot/reach.h"

/* Tiles from a bomb within which a foe makes it worth keeping as a mine. */
enum { LURE = 3 };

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

static bool is_any_in(const struct world *world, unsigned players, struct tileset tiles)
{
    FOR_EACH_PLAYER (i, players)
        if (world->players[i].state == PLAYER_ALIVE &&
            tileset_has(&tiles, player_tile(&world->players[i])))
            return true;
    return false;
}

static bool is_worth_keeping(const struct mind *mind, const struct bomb *bomb)
{
    const struct world *world = &mind->world;
    int foe = mind_nearest(mind, bomb->at, mind->foes);

    return mind->skill->cunning && foe != NOBODY && world->tick - bomb->born < world->rules.fuse &&
           point_distance(bomb->at, player_tile(&world->players[foe])) <= LURE;
}

bool remote_is_ripe(const struct mind *mind)
{
    const struct world *world = &mind->world;
    int index = oldest_remote(world, mind->seat);

    if (index < 0 || world->tick - world->bombs[index].born < mind->skill->trigger)
        return false;

    struct layout layout = mind->layout;
    struct forecast forecast;
    struct flood flood;

    layout.charges[index].due = 1;
    layout.charges[index].lurks = false;
    forecast_make(&forecast, &layout);
    flood_begin(&flood, &forecast, runner_of(mind->me));

    struct tileset fire = forecast_at(&forecast, 1)->deadly;

    /* A teammate may be about to step in. */
    if (flood_death(&flood) != FLOOD_NEVER || is_any_in(world, 1U << mind->seat, fire) ||
        is_any_in(world, mind->mates, tileset_or(fire, tileset_neighbours(fire))))
        return false;
    return is_any_in(world, mind->foes, fire) || !is_worth_keeping(mind, &world->bombs[index]);
}
