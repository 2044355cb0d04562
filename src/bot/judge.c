#include "bot/judge.h"

enum {
    POINTS_TICK_ALIVE = 100, /* of a doomed bot: something may yet turn up */
    POINTS_MATE = 5000,
    POINTS_SHIELD = 600,
    POINTS_CURSE = 60,
    POINTS_IN_LINE = 3, /* for standing where a blast will come, however late */
    NEAR = 6,           /* tiles within which players matter to each other */
};

/* What lies ahead of one player. */
struct outlook {
    int death; /* or FLOOD_NEVER */
    int room;  /* tiles within reach that no blast will touch */
};

static struct outlook outlook_of(struct flood *flood, const struct world *world)
{
    int horizon = min_int(world->rules.fuse, 2 * TICKS_PER_SECOND) - K[3];
    struct tileset havens = tileset_minus(flood_at(flood, horizon), flood->forecast->doomed);

    return (struct outlook){flood_death(flood), tileset_count(havens)};
}

/* The bot allows for being off its tile's centre, but never counts on that to slow another. */
static struct runner runner_in(const struct mind *mind, const struct world *world, int player)
{
    struct runner runner = runner_of(&world->players[player]);

    if (!is_centred(world->players[player].body.at))
        runner.ready = mind->foes >> player & 1 ? 0 : runner.ready + runner.cross - 1;
    return runner;
}

static struct outlook outlook_for(const struct mind *mind, const struct position *position,
                                  const struct forecast *forecast, int player)
{
    struct flood flood;

    flood_begin(&flood, forecast, runner_in(mind, &position->world, player));
    return outlook_of(&flood, &position->world);
}

/* From 100, with nowhere to hide, down towards 0. */
static int cramp(struct outlook outlook)
{
    return 200 / (2 + outlook.room);
}

static bool is_near(const struct mind *mind, int player)
{
    const struct player *other = &mind->world.players[player];
    struct point at = player_tile(other);
    struct point here = player_tile(mind->me);
    bool in_line = at.x == here.x || at.y == here.y;

    return other->state == PLAYER_ALIVE &&
           point_distance(at, here) <= max_int(NEAR, in_line ? mind->me->range + 1 : 0);
}

static bool has_company(const struct mind *mind)
{
    FOR_EACH_PLAYER(i, mind->foes)
    if (is_near(mind, i))
        return true;
    return false;
}

static int judge_self(const struct mind *mind, struct position *position)
{
    const struct player *me = &position->world.players[mind->seat];
    int elapsed = position->world.tick - mind->world.tick;
    int points = 0;

    position->doomed = true;
    if (me->state != PLAYER_ALIVE)
        return -POINTS_DEATH + POINTS_TICK_ALIVE * elapsed;

    struct outlook outlook = outlook_of(&position->flood, &position->world);

    if (outlook.death != FLOOD_NEVER && !position->world.over)
        return -POINTS_DEATH + POINTS_TICK_ALIVE * (elapsed + outlook.death);
    position->doomed = false;
    if (me->carried[ITEM_SHIELD] < mind->me->carried[ITEM_SHIELD])
        points -= POINTS_SHIELD;
    if (me->curse && !mind->me->curse)
        points -= POINTS_CURSE;
    if (tileset_has(&position->forecast.doomed, player_tile(me)))
        points -= POINTS_IN_LINE;
    if (me->curse == CURSE_DROPPING)
        return points - 4 * cramp(outlook);
    return points - cramp(outlook) * (has_company(mind) && mind->skill->shrewd ? K[4] : 10) / 100;
}

static int judge_foe(const struct mind *mind, const struct position *position, int foe)
{
    const struct player *player = &position->world.players[foe];

    if (!player_stands(player))
        return POINTS_KILL + POINTS_KILL / 4;
    if (player->state == PLAYER_TRAPPED)
        return POINTS_KILL;
    if (!mind->skill->shrewd || !is_near(mind, foe))
        return 0;

    struct outlook outlook = outlook_for(mind, position, &position->forecast, foe);

    return outlook.death != FLOOD_NEVER ? POINTS_KILL : cramp(outlook) * K[5] / 100;
}

static int judge_mate(const struct mind *mind, const struct position *position, int mate)
{
    if (position->world.players[mate].state != PLAYER_ALIVE)
        return -POINTS_MATE;
    if (!is_near(mind, mate))
        return 0;

    struct outlook outlook = outlook_for(mind, position, &position->forecast, mate);

    return outlook.death != FLOOD_NEVER ? -POINTS_MATE : -cramp(outlook);
}

int judge_position(const struct mind *mind, struct position *position)
{
    mind_read_board(mind, &position->board, &position->world);
    forecast_make(&position->forecast, &position->board);
    flood_begin(&position->flood, &position->forecast,
                runner_in(mind, &position->world, mind->seat));

    int points = judge_self(mind, position);

    FOR_EACH_PLAYER(i, mind->foes)
    points += judge_foe(mind, position, i);
    FOR_EACH_PLAYER(i, mind->mates)
    points += judge_mate(mind, position, i);
    return points;
}

static bool would_doom(const struct mind *mind, struct position *position, int bomber,
                       struct point site, int lands, int victim)
{
    struct forecast forecast;
    struct flood flood;

    board_imagine(&position->board, bomber, site, lands);
    forecast_make(&forecast, &position->board);
    board_forget(&position->board);
    flood_begin(&flood, &forecast, runner_in(mind, &position->world, victim));
    return flood_death(&flood) != FLOOD_NEVER;
}

/* The fewest tiles that `bomber` must walk to doom `victim` with one bomb; -1 if over `most`. */
static int steps_to_doom(const struct mind *mind, struct position *position, int bomber, int victim,
                         int most)
{
    const struct world *world = &position->world;
    struct runner runner = runner_in(mind, world, bomber);
    struct point target = player_tile(&world->players[victim]);
    struct tileset seen = {0};
    struct flood flood;

    if (!player_is_armed(world, bomber) || world->players[victim].state != PLAYER_ALIVE ||
        point_distance(runner.tile, target) > most + K[6])
        return -1;
    flood_begin(&flood, &position->forecast, runner);
    for (int steps = 0; steps <= most; steps++) {
        int time = runner.ready + steps * runner.stride;
        struct tileset sites = tileset_minus(flood_at(&flood, time), seen);
        int lands = max_int(time - runner.stride + runner.cross, 0);

        seen = tileset_or(seen, sites);
        for (struct point site; tileset_take(&sites, &site);)
            if (!(world_tile(world, site)->flags & TILE_BOMB) &&
                point_distance(site, target) <= K[6] &&
                would_doom(mind, position, bomber, site, lands, victim))
                return steps;
    }
    return -1;
}

int judge_threats(const struct mind *mind, struct position *position)
{
    int worst = 0;

    FOR_EACH_PLAYER(i, mind->foes)
    {
        int steps = steps_to_doom(mind, position, i, mind->seat, mind->skill->foresight);

        if (steps >= 0)
            worst = max_int(worst, 2 * POINTS_KILL >> steps);
    }
    return worst;
}

int judge_chances(const struct mind *mind, struct position *position)
{
    int best = 0;

    FOR_EACH_PLAYER(i, mind->foes)
    {
        int steps = steps_to_doom(mind, position, mind->seat, i, mind->skill->foresight);

        if (steps >= 0)
            best = max_int(best, K[7] >> steps);
    }
    return best;
}
