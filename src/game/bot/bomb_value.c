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

static int urge_to_dig(const struct mind *mind, const struct goal *goal, struct tileset cross)
{
    struct point here = player_tile(mind->me);
    int worth = goal_dig_worth(mind, &mind->forecast, here);
    bool has_spare = world_bombs_down(&mind->world, mind->seat) + 1 < mind->me->bombs;

    if (goal->purpose == PURPOSE_DIG && point_equal(goal->tile, here))
        return URGE_AT_GOAL;
    if (goal->purpose == PURPOSE_FETCH && tileset_has(&cross, goal->tile))
        return -URGE_AT_GOAL;
    /* The shrewd dig in passing. */
    return worth < 0 || (mind->skill->shrewd && has_spare) ? 2 * worth : 0;
}

static int urge_to_harry(struct mind *mind, struct tileset cross)
{
    struct point here = player_tile(mind->me);
    int zeal = max_int(mind->skill->zeal, mind->world.tick / ZEAL_GROWS_EVERY);

    FOR_EACH_PLAYER (i, mind->foes & mind->near) {
        struct point there = player_tile(&mind->world.players[i]);

        if (tileset_has(&cross, there) || point_distance(here, there) <= HARRYING_RANGE)
            return rng_chance(&mind->bot->dice, zeal) ? URGE_TO_HARRY : 0;
    }
    return 0;
}

/* A teammate with a way out may still lose it to a foe's next bomb, so they get a wide berth. */
static bool endangers_mate(const struct mind *mind, struct tileset cross)
{
    struct tileset beside = tileset_or(cross, tileset_neighbours(cross));

    FOR_EACH_PLAYER (i, mind->mates) {
        const struct player *mate = &mind->world.players[i];
        struct point there = player_tile(mate);

        if (player_stands(mate) && tileset_has(&beside, there))
            return true;
        if (players_have(mind->near, i) &&
            point_distance(player_tile(mind->me), there) <= MATE_BERTH)
            return true;
    }
    return false;
}

/* A bomb that a chain is about to set off tends to take both the foe and the bomber. */
static bool is_rash(const struct mind *mind)
{
    struct point here = player_tile(mind->me);

    for (int time = 1; time <= HAIR_TRIGGER; time++)
        if (tileset_has(&forecast_at(&mind->forecast, time)->deadly, here))
            return true;
    return mind->startled;
}

bool urge_to_bomb(struct mind *mind, const struct goal *goal, int *points)
{
    struct tileset cross = mind_cross(mind, player_tile(mind->me));

    if (endangers_mate(mind, cross) || (!mind->skill->cunning && is_rash(mind)))
        return false;
    *points = urge_to_dig(mind, goal, cross) + urge_to_harry(mind, cross) - THRIFT;
    /* With a foe about, even a bomb that it has no urge to drop may close a trap. */
    return *points > 0 ||
           (mind->near & mind->foes && (mind->skill->shrewd || goal->purpose == PURPOSE_SHELTER));
}
