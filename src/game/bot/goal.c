#include "game/bot/goal.h"

#include <limits.h>

#include "game/bot/reach.h"

/* Worths are in ticks: how far out of its way a bot would go. */
enum {
    WORTH_RESCUE = 400,
    WORTH_CROWN = 400,
    WORTH_FINISH = 150,
    WORTH_DIGGING = 30,
    WORTH_CRATE = 12,
    WORTH_PAINT = 4,       /* for a bare tile; one of a foe's counts double */
    WORTH_SAME_GOAL = 6,   /* keeps a bot from switching between two equal goals */
    COST_OF_CROWDING = 10, /* for each tile less than MATE_SPACING from a teammate */
    MATE_SPACING = 6,
};

static const int item_worths[ITEM_COUNT] = {
    [ITEM_BOMB] = 110,  [ITEM_FIRE] = 90,    [ITEM_SPEED] = 160,  [ITEM_FULL_FIRE] = 120,
    [ITEM_RADAR] = 60,  [ITEM_KICK] = 120,   [ITEM_REMOTE] = 250, [ITEM_SHIELD] = 200,
    [ITEM_PUNCH] = 100, [ITEM_GLOVE] = 130,  [ITEM_LINE] = 70,    [ITEM_SPIKE] = 90,
    [ITEM_RUBBER] = 40, [ITEM_NEEDLE] = 200, [ITEM_EGG] = 250,
};

/* Pulls are in tenths of a stride: over 10, a bot walks all the way. */
enum {
    PULL_AT_FIRST = 3,
    PULL_GROWS_EVERY = 10 * TICKS_PER_SECOND,
    PULL_OF_CHASE = 12,
    PULL_OF_SHELTER = 15,
    PULL_OF_ESCAPE = -8, /* away from the nearest foe, for an expert with the crown on */
    SHELTER_LEAD_TICKS = 5 * TICKS_PER_SECOND,
};

/* The place that a bot is drawn towards, whatever its goal. */
struct target {
    struct point tile;
    int pull;        /* tenths of a tick that the bot would spend to be one tile nearer */
    bool is_shelter; /* from the closing walls, rather than a foe */
};

/* What the choice of a goal works from. */
struct goal_search {
    const struct bot_context *context;
    const struct forecast *forecast;
    struct tile_set diggable; /* tiles from which a bomb might break something */
    struct tile_set bubbles;  /* tiles from which to touch a trapped player */
    bool crown_is_loose;
    struct target target;
    int next_bomb; /* ticks until the bot has a bomb available */
    int stride;
    struct goal best;
};

static int item_worth(const struct bot_context *context, enum item item)
{
    int worth = item_worths[item] * context->skill->item_interest / 100;

    /* One more than it can use is only worth keeping from others. */
    return context->me->carried[item] >= item_kinds[item].most ? worth / 3 : worth;
}

int goal_fire_worth(const struct bot_context *context, const struct forecast *forecast,
                    struct tile_set fire)
{
    const struct terrain *terrain = &context->bitboards.terrain;
    struct tile_set hit = tile_set_minus(fire, forecast->doomed);
    struct tile_set crates = tile_set_and(hit, terrain->crates);
    struct tile_set items = tile_set_and(hit, terrain->items);
    int worth = 0;

    /* Only Radar shows an item in a crate. */
    for (struct point at; tile_set_take(&crates, &at);)
        worth += WORTH_CRATE + item_worth(context, world_tile(&context->world, at)->item) / 4;
    for (struct point at; tile_set_take(&items, &at);)
        worth -= item_worth(context, world_tile(&context->world, at)->item) / 3;
    worth += tile_set_meets(hit, terrain->skulls) ? WORTH_CRATE / 2 : 0;
    if (context->world.objective == OBJECTIVE_PAINT)
        worth += WORTH_PAINT * (tile_set_count(tile_set_and(hit, context->unpainted)) +
                                2 * tile_set_count(tile_set_and(hit, context->foes_paint)));
    return worth;
}

/* Whether one could hide from a bomb on `tile`: a rough test, to spare a useless walk. */
static bool has_cover(const struct goal_search *search, struct point tile)
{
    const struct tile_set *blocked = &forecast_at(search->forecast, FORECAST_TICKS)->blocked;
    struct tile_set cross = context_cross(search->context, tile);
    struct tile_set reached = tile_set_of(tile);

    for (int time = search->stride; time <= search->context->world.rules.fuse;
         time += search->stride) {
        reached = tile_set_minus(tile_set_neighbours(reached), *blocked);
        if (!tile_set_is_empty(tile_set_minus(reached, cross)))
            return true;
    }
    return false;
}

static void consider(struct goal_search *search, struct goal goal, int worth)
{
    const struct bot_context *context = search->context;

    /* In tenths of a tick, so that the tie-break changes little but ties. */
    goal.score = 10 * (worth - goal.arrival) + context_tie_break(context, goal.tile, 20) -
                 search->target.pull * point_distance(goal.tile, search->target.tile);
    if (point_equal(goal.tile, context->bot->goal))
        goal.score += 10 * WORTH_SAME_GOAL;
    if (goal.score > search->best.score &&
        (goal.purpose != PURPOSE_DIG || has_cover(search, goal.tile)))
        search->best = goal;
}

static bool loses_race(const struct bot_context *context, struct point tile, int arrival)
{
    int rival = context_nearest(context, tile, context->foes | context->mates);

    if (rival == NOBODY || !context->skill->tactical)
        return false;

    struct mover mover = mover_of(&context->world.players[rival]);
    int distance = point_distance(mover.tile, tile);

    /* Further off than this, crates may well be in their way. */
    return distance <= 3 && (distance + 1) * mover.stride < arrival;
}

static void consider_item(struct goal_search *search, struct point tile, int arrival)
{
    const struct bot_context *context = search->context;
    int worth = item_worth(context, world_tile(&context->world, tile)->item);

    if (worth > 0 && !loses_race(context, tile, arrival))
        consider(search, (struct goal){PURPOSE_FETCH, tile, arrival, 0}, WORTH_DIGGING + worth);
}

static void consider_bubbles(struct goal_search *search, struct point tile, int arrival)
{
    const struct bot_context *context = search->context;

    FOR_EACH_PLAYER (i, context->mates | context->foes) {
        const struct player *player = &context->world.players[i];

        if (player->state == PLAYER_TRAPPED && point_equal(player_tile(player), tile) &&
            arrival < player->trapped_ticks + search->stride)
            consider(search, (struct goal){PURPOSE_FETCH, tile, arrival, 0},
                     players_have(context->mates, i) ? WORTH_RESCUE : WORTH_FINISH);
    }
}

/* Teammates who keep apart can both use their bombs. */
static int crowding(const struct goal_search *search, struct point tile)
{
    const struct bot_context *context = search->context;
    int mate = context_nearest(context, tile, context->mates);

    if (mate == NOBODY || search->target.is_shelter)
        return 0;
    return COST_OF_CROWDING *
           max_int(MATE_SPACING - point_distance(tile, player_tile(&context->world.players[mate])),
                   0);
}

static void consider_digging(struct goal_search *search, struct point tile, int arrival)
{
    int worth =
        goal_fire_worth(search->context, search->forecast, context_cross(search->context, tile));

    if (worth <= 0)
        return;
    if (!search->context->skill->tactical)
        worth = WORTH_CRATE + worth / 4;
    /* With no bomb available there is time to walk further. */
    worth += min_int(arrival, search->next_bomb) * 3 / 4 - crowding(search, tile);
    consider(search, (struct goal){PURPOSE_DIG, tile, arrival, 0}, WORTH_DIGGING + worth);
}

static void consider_resting(struct goal_search *search, struct point tile, int arrival)
{
    const struct target *target = &search->target;
    int worth = arrival / 2 - crowding(search, tile);

    /* Beside a foe is near enough. */
    if (point_equal(tile, target->tile) && !target->is_shelter)
        worth -= 2 * search->stride;
    consider(search,
             (struct goal){target->is_shelter ? PURPOSE_SHELTER : PURPOSE_REST, tile, arrival, 0},
             worth);
}

static void consider_tile(struct goal_search *search, struct point tile, int arrival)
{
    const struct bot_context *context = search->context;
    const struct tile *ground = world_tile(&context->world, tile);
    bool doomed = tile_set_has(&search->forecast->doomed, tile);

    if (tile_set_has(&search->bubbles, tile))
        consider_bubbles(search, tile, arrival);
    if (search->crown_is_loose && point_equal(tile, context->world.contest.crown))
        consider(search, (struct goal){PURPOSE_FETCH, tile, arrival, 0}, WORTH_CROWN);
    if (tile_set_has(&context->bot->abandoned_goals, tile))
        return;
    if (tile_set_has(&context->bitboards.terrain.items, tile)) {
        if (!doomed || (context->skill->tactical && arrival <= 2 * search->stride))
            consider_item(search, tile, arrival);
    } else if (!doomed) {
        if (tile_set_has(&search->diggable, tile))
            consider_digging(search, tile, arrival);
        if (!tile_belt(ground))
            consider_resting(search, tile, arrival);
    }
}

/* Any forecast but the context's own has one more of its bombs in it. */
static int next_bomb(const struct bot_context *context, const struct forecast *forecast)
{
    const struct world *world = &context->world;
    int soonest = world->rules.fuse;

    if (world_bombs_down(world, context->seat) + (forecast != &context->forecast) <
        context->me->bombs)
        return 0;
    for (int i = 0; i < world->bomb_count; i++)
        if (world->bombs[i].owner == context->seat)
            soonest = min_int(soonest, world->bombs[i].due - world->tick);
    return soonest;
}

static struct tile_set diggable_tiles(const struct bot_context *context,
                                      const struct forecast *forecast)
{
    const struct terrain *terrain = &context->bitboards.terrain;
    struct tile_set tiles =
        tile_set_minus(tile_set_or(terrain->crates, terrain->skulls), forecast->doomed);

    tiles = tile_set_or(tiles, tile_set_or(context->unpainted, context->foes_paint));
    for (int i = 0; i < min_int(context->me->range, 2); i++)
        tiles = tile_set_or(tiles, tile_set_neighbours(tiles));
    return tiles;
}

static struct tile_set bubble_tiles(const struct world *world)
{
    struct tile_set tiles = {0};

    for (int i = 0; i < world->player_count; i++)
        if (world->players[i].state == PLAYER_TRAPPED)
            tile_set_add(&tiles, player_tile(&world->players[i]));
    return tiles;
}

/* The crown or the foe who wears it; and when its own side has it, the nearest `foe`. */
static struct target find_crown_target(const struct bot_context *context, int foe, int stride)
{
    const struct world *world = &context->world;
    int wearer = contest_wearer(world);
    int pull = context->skill->crown_pull * stride;

    if (wearer == NOBODY)
        return (struct target){world->contest.crown, pull, false};
    if (players_have(context->foes, wearer))
        return (struct target){player_tile(&world->players[wearer]), pull, false};
    if (foe == NOBODY || (wearer == context->seat && !context->skill->looks_ahead))
        return (struct target){world->contest.crown, 0, false};
    return (struct target){player_tile(&world->players[foe]),
                           (wearer == context->seat ? PULL_OF_ESCAPE : PULL_OF_CHASE) * stride,
                           false};
}

/*
 * The nearest foe, with a pull that grows over time and is strongest with nothing to dig; or the
 * middle of the map when the walls are about to close.
 */
static struct target find_target(const struct bot_context *context, bool can_dig)
{
    const struct world *world = &context->world;
    struct point middle = point_at(world->width / 2, world->height / 2);
    int foe = context_nearest(context, player_tile(context->me), context->foes);
    int stride = mover_of(context->me).stride;
    int pull = min_int(PULL_AT_FIRST + world->tick / PULL_GROWS_EVERY, PULL_OF_CHASE);

    if (world->objective == OBJECTIVE_CROWN)
        return find_crown_target(context, foe, stride);
    if (world->objective == OBJECTIVE_PAINT)
        return (struct target){middle, 0, false};
    if (closing_walls_ticks_left(world) < SHELTER_LEAD_TICKS)
        return (struct target){middle, PULL_OF_SHELTER * stride, true};
    if (foe == NOBODY)
        return (struct target){middle, 0, false};
    return (struct target){player_tile(&world->players[foe]),
                           (can_dig ? pull : PULL_OF_CHASE) * stride, false};
}

struct goal goal_choose(const struct bot_context *context, const struct forecast *forecast)
{
    struct mover mover = mover_of(context->me);
    struct goal_search search = {
        .context = context,
        .forecast = forecast,
        .diggable = diggable_tiles(context, forecast),
        .bubbles = bubble_tiles(&context->world),
        .crown_is_loose = contest_crown_is_loose(&context->world),
        .next_bomb = next_bomb(context, forecast),
        .stride = mover.stride,
        .best = {.purpose = PURPOSE_NONE, .tile = mover.tile, .score = INT_MIN},
    };
    struct tile_set seen = {0};
    struct reach reach;

    search.target = find_target(context, !tile_set_is_empty(search.diggable));
    reach_begin(&reach, forecast, mover);
    for (int time = mover.ready; time < FORECAST_TICKS && !reach_is_complete(&reach); time++) {
        struct tile_set fresh = tile_set_minus(reach_at(&reach, time), seen);

        seen = tile_set_or(seen, fresh);
        for (struct point tile; tile_set_take(&fresh, &tile);)
            consider_tile(&search, tile, time);
    }
    return search.best;
}

int goal_urgency(const struct bot_context *context, const struct goal *goal)
{
    static const uint8_t urgencies[] = {
        [PURPOSE_REST] = 1, [PURPOSE_DIG] = 3, [PURPOSE_SHELTER] = 6};

    return goal->purpose == PURPOSE_FETCH
               ? context->skill->item_urgency
               : min_int(urgencies[goal->purpose], context->skill->item_urgency);
}
