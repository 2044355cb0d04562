#include "game/bot/goal.h"

#include <limits.h>

#include "game/bot/reach.h"
#include "game/bot/target.h"

/* Worths are in ticks: how far out of its way a bot would go. */
enum {
    WORTH_RESCUE = 400,
    WORTH_FINISH = 150,
    WORTH_DIGGING = 30,
    WORTH_CRATE = 12,
    WORTH_STAYING_ON = 6,  /* the goal in hand, so that two alike do not tear a bot between them */
    WORTH_ELBOW_ROOM = 10, /* for each tile less than ELBOW_ROOM from a teammate */
    ELBOW_ROOM = 6,
};

static const int item_worths[ITEM_COUNT] = {
    [ITEM_BOMB] = 110, [ITEM_FIRE] = 90,  [ITEM_SPEED] = 160,  [ITEM_FULL_FIRE] = 120,
    [ITEM_RADAR] = 60, [ITEM_KICK] = 120, [ITEM_REMOTE] = 250, [ITEM_SHIELD] = 200,
};

/* What the choice of a goal works from. */
struct survey {
    const struct mind *mind;
    const struct forecast *forecast;
    struct tileset diggable; /* tiles from which a bomb might break something */
    struct tileset bubbles;  /* tiles from which to touch a trapped player */
    struct quarry quarry;
    int next_bomb; /* when the bot has one in hand */
    int stride;
    struct goal best;
};

static int item_worth(const struct mind *mind, enum item item)
{
    int worth = item_worths[item] * mind->skill->greed / 100;

    /* One more than it can use is only worth keeping from others. */
    return mind->me->carried[item] >= item_kinds[item].most ? worth / 3 : worth;
}

int goal_dig_worth(const struct mind *mind, const struct forecast *forecast, struct point tile)
{
    const struct terrain *terrain = &mind->layout.terrain;
    struct tileset hit = tileset_minus(mind_cross(mind, tile), forecast->doomed);
    struct tileset crates = tileset_and(hit, terrain->crates);
    struct tileset items = tileset_and(hit, terrain->items);
    int worth = 0;

    /* Only Radar shows an item in a crate. */
    for (struct point at; tileset_take(&crates, &at);)
        worth += WORTH_CRATE + item_worth(mind, world_tile(&mind->world, at)->item) / 4;
    for (struct point at; tileset_take(&items, &at);)
        worth -= item_worth(mind, world_tile(&mind->world, at)->item) / 3;
    worth += tileset_meets(hit, terrain->skulls) ? WORTH_CRATE / 2 : 0;
    return worth;
}

/* Whether one could hide from a bomb on `tile`: a rough test, to spare a useless walk. */
static bool has_cover(const struct survey *survey, struct point tile)
{
    const struct tileset *blocked = &forecast_at(survey->forecast, FORECAST_TICKS)->blocked;
    struct tileset cross = mind_cross(survey->mind, tile);
    struct tileset reached = tileset_of(tile);

    for (int time = survey->stride; time <= survey->mind->world.rules.fuse;
         time += survey->stride) {
        reached = tileset_minus(tileset_neighbours(reached), *blocked);
        if (!tileset_is_empty(tileset_minus(reached, cross)))
            return true;
    }
    return false;
}

static void consider(struct survey *survey, struct goal goal, int worth)
{
    const struct mind *mind = survey->mind;

    /* In tenths of a tick, so that a whim settles ties and little else. */
    goal.score = 10 * (worth - goal.arrival) + mind_whim(mind, goal.tile, 20) -
                 survey->quarry.pull * point_distance(goal.tile, survey->quarry.tile);
    if (point_equal(goal.tile, mind->bot->goal))
        goal.score += 10 * WORTH_STAYING_ON;
    if (goal.score > survey->best.score &&
        (goal.purpose != PURPOSE_DIG || has_cover(survey, goal.tile)))
        survey->best = goal;
}

static bool loses_race(const struct mind *mind, struct point tile, int arrival)
{
    int rival = mind_nearest(mind, tile, mind->foes | mind->mates);

    if (rival == NOBODY || !mind->skill->shrewd)
        return false;

    struct runner runner = runner_of(&mind->world.players[rival]);
    int distance = point_distance(runner.tile, tile);

    /* Further off than this, crates may well be in their way. */
    return distance <= 3 && (distance + 1) * runner.stride < arrival;
}

static void consider_item(struct survey *survey, struct point tile, int arrival)
{
    const struct mind *mind = survey->mind;
    int worth = item_worth(mind, world_tile(&mind->world, tile)->item);

    if (worth > 0 && !loses_race(mind, tile, arrival))
        consider(survey, (struct goal){PURPOSE_FETCH, tile, arrival, 0}, WORTH_DIGGING + worth);
}

static void consider_bubbles(struct survey *survey, struct point tile, int arrival)
{
    const struct mind *mind = survey->mind;

    FOR_EACH_PLAYER (i, mind->mates | mind->foes) {
        const struct player *player = &mind->world.players[i];

        if (player->state == PLAYER_TRAPPED && point_equal(player_tile(player), tile) &&
            arrival < player->trapped_ticks + survey->stride)
            consider(survey, (struct goal){PURPOSE_FETCH, tile, arrival, 0},
                     players_have(mind->mates, i) ? WORTH_RESCUE : WORTH_FINISH);
    }
}

/* Teammates who keep apart can both use their bombs. */
static int crowding(const struct survey *survey, struct point tile)
{
    const struct mind *mind = survey->mind;
    int mate = mind_nearest(mind, tile, mind->mates);

    if (mate == NOBODY || survey->quarry.is_shelter)
        return 0;
    return WORTH_ELBOW_ROOM *
           max_int(ELBOW_ROOM - point_distance(tile, player_tile(&mind->world.players[mate])), 0);
}

static void consider_digging(struct survey *survey, struct point tile, int arrival)
{
    int worth = goal_dig_worth(survey->mind, survey->forecast, tile);

    if (worth <= 0)
        return;
    if (!survey->mind->skill->shrewd)
        worth = WORTH_CRATE + worth / 4;
    /* With no bomb in hand there is time to walk further. */
    worth += min_int(arrival, survey->next_bomb) * 3 / 4 - crowding(survey, tile);
    consider(survey, (struct goal){PURPOSE_DIG, tile, arrival, 0}, WORTH_DIGGING + worth);
}

static void consider_resting(struct survey *survey, struct point tile, int arrival)
{
    const struct quarry *quarry = &survey->quarry;
    int worth = arrival / 2 - crowding(survey, tile);

    /* Beside a foe is near enough. */
    if (point_equal(tile, quarry->tile) && !quarry->is_shelter)
        worth -= 2 * survey->stride;
    consider(survey,
             (struct goal){quarry->is_shelter ? PURPOSE_SHELTER : PURPOSE_REST, tile, arrival, 0},
             worth);
}

static void consider_tile(struct survey *survey, struct point tile, int arrival)
{
    const struct mind *mind = survey->mind;
    const struct tile *ground = world_tile(&mind->world, tile);
    bool doomed = tileset_has(&survey->forecast->doomed, tile);

    if (tileset_has(&survey->bubbles, tile))
        consider_bubbles(survey, tile, arrival);
    if (tileset_has(&mind->bot->shunned, tile))
        return;
    if (tileset_has(&mind->layout.terrain.items, tile)) {
        if (!doomed || (mind->skill->shrewd && arrival <= 2 * survey->stride))
            consider_item(survey, tile, arrival);
    } else if (!doomed) {
        if (tileset_has(&survey->diggable, tile))
            consider_digging(survey, tile, arrival);
        if (!tile_belt(ground))
            consider_resting(survey, tile, arrival);
    }
}

/* Any forecast but the mind's own has one more of its bombs in it. */
static int next_bomb(const struct mind *mind, const struct forecast *forecast)
{
    const struct world *world = &mind->world;
    int soonest = world->rules.fuse;

    if (world_bombs_down(world, mind->seat) + (forecast != &mind->forecast) < mind->me->bombs)
        return 0;
    for (int i = 0; i < world->bomb_count; i++)
        if (world->bombs[i].owner == mind->seat)
            soonest = min_int(soonest, world->bombs[i].due - world->tick);
    return soonest;
}

static struct tileset diggable_tiles(const struct mind *mind, const struct forecast *forecast)
{
    const struct terrain *terrain = &mind->layout.terrain;
    struct tileset tiles =
        tileset_minus(tileset_or(terrain->crates, terrain->skulls), forecast->doomed);

    for (int i = 0; i < min_int(mind->me->range, 2); i++)
        tiles = tileset_or(tiles, tileset_neighbours(tiles));
    return tiles;
}

static struct tileset bubble_tiles(const struct world *world)
{
    struct tileset tiles = {0};

    for (int i = 0; i < world->player_count; i++)
        if (world->players[i].state == PLAYER_TRAPPED)
            tileset_add(&tiles, player_tile(&world->players[i]));
    return tiles;
}

struct goal goal_choose(const struct mind *mind, const struct forecast *forecast)
{
    struct runner runner = runner_of(mind->me);
    struct survey survey = {
        .mind = mind,
        .forecast = forecast,
        .diggable = diggable_tiles(mind, forecast),
        .bubbles = bubble_tiles(&mind->world),
        .next_bomb = next_bomb(mind, forecast),
        .stride = runner.stride,
        .best = {.purpose = PURPOSE_NONE, .tile = runner.tile, .score = INT_MIN},
    };
    struct tileset seen = {0};
    struct flood flood;

    survey.quarry = quarry_find(mind, !tileset_is_empty(survey.diggable));
    flood_begin(&flood, forecast, runner);
    for (int time = runner.ready; time < FORECAST_TICKS && !flood_is_spent(&flood); time++) {
        struct tileset fresh = tileset_minus(flood_at(&flood, time), seen);

        seen = tileset_or(seen, fresh);
        for (struct point tile; tileset_take(&fresh, &tile);)
            consider_tile(&survey, tile, time);
    }
    return survey.best;
}

int goal_urgency(const struct mind *mind, const struct goal *goal)
{
    static const uint8_t urgencies[] = {
        [PURPOSE_REST] = 1, [PURPOSE_DIG] = 3, [PURPOSE_SHELTER] = 6};

    return goal->purpose == PURPOSE_FETCH ? mind->skill->haste
                                          : min_int(urgencies[goal->purpose], mind->skill->haste);
}
