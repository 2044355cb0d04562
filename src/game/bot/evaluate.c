#include "game/bot/evaluate.h"

enum {
    POINTS_DEATH = 2 * POINTS_DOOMED,
    POINTS_TICK_ALIVE = 100, /* of a doomed bot: something may yet turn up */
    POINTS_MATE = 5 * POINTS_KILL,
    POINTS_SHIELD = 400,
    POINTS_CURSE = 300,
    POINTS_TICK_MINED = 120, /* spent where a foe could burn it by pressing a button */
    POINTS_IN_LINE = 3,      /* for standing where a blast will come, however late */
    POINTS_HURRIED = 60,     /* for having less than SPARE_TICKS in hand to get out of it */
    POINTS_CRAMPED = 50,     /* for having no haven within reach; a third as much with four */
    POINTS_CUT_OFF = 200,    /* for having none that a foe could not get to first */
    SPARE_TICKS = 8,
    HORIZON = 3 * TICKS_PER_SECOND / 2, /* how far a player is followed in counting their havens */
};

static int count_havens(const struct position *position, struct tileset tiles)
{
    return tileset_count(tileset_minus(tiles, position->forecast.doomed));
}

static int cramp(const struct position *position, struct flood *flood)
{
    return 2 * POINTS_CRAMPED / (2 + count_havens(position, flood_at(flood, HORIZON)));
}

static int cut_off(const struct position *position, struct runner runner, struct flood *rival)
{
    return POINTS_CUT_OFF / (1 + count_havens(position, flood_territory(runner, rival, HORIZON)));
}

static int ticks_mined(struct position *position)
{
    struct tileset mined = forecast_of_remotes(&position->layout, position->mind->foes);
    int time = 0;

    if (!tileset_has(&mined, position->flood.runner.tile))
        return 0;
    while (time < TICKS_PER_SECOND &&
           tileset_is_empty(tileset_minus(flood_at(&position->flood, time), mined)))
        time++;
    return time;
}

/* Whether the least delay would be fatal: a flood is only roughly right about belts. */
static bool is_cutting_it_fine(const struct position *position)
{
    struct runner runner = position->flood.runner;
    struct flood flood;

    runner.ready += SPARE_TICKS;
    flood_begin(&flood, &position->forecast, runner);
    return flood_death(&flood) != FLOOD_NEVER;
}

static int judge_self(struct position *position)
{
    const struct mind *mind = position->mind;
    const struct player *me = &position->world.players[mind->seat];
    int points = 0;

    if (me->carried[ITEM_SHIELD] < mind->me->carried[ITEM_SHIELD])
        points -= POINTS_SHIELD;
    if (me->curse && !mind->me->curse)
        points -= POINTS_CURSE;
    if (tileset_has(&position->forecast.doomed, player_tile(me)))
        points -= POINTS_IN_LINE + (is_cutting_it_fine(position) ? POINTS_HURRIED : 0);
    /* One who cannot stop dropping bombs must keep to open ground. */
    if (me->curse == CURSE_DROPPING)
        points -= 8 * cramp(position, &position->flood);
    else if (mind->skill->shrewd && mind->near & mind->foes)
        points -= cramp(position, &position->flood);
    if (mind->skill->shrewd)
        points -= POINTS_TICK_MINED * ticks_mined(position);
    return points;
}

/* Who could shut whom in. The bot minds its own danger twice as much. */
static int judge_ground(struct position *position, int foe)
{
    struct flood rival;

    flood_begin(&rival, &position->forecast, position_rival(position, foe));
    return cut_off(position, position_runner(position, foe), &position->flood) / 2 -
           cut_off(position, position->flood.runner, &rival);
}

static int judge_foe(struct position *position, int foe)
{
    const struct mind *mind = position->mind;
    const struct player *player = &position->world.players[foe];
    bool shielded = player->carried[ITEM_SHIELD];
    int points = shielded ? 0 : POINTS_SHIELD;
    struct flood flood;

    if (player->state != PLAYER_ALIVE)
        return points + POINTS_KILL + (player_stands(player) ? 0 : POINTS_KILL / 4);
    if (!mind->skill->shrewd || !players_have(mind->near, foe))
        return points;
    flood_begin(&flood, &position->forecast, position_runner(position, foe));
    if (flood_death(&flood) != FLOOD_NEVER)
        return points + (shielded ? POINTS_SHIELD : POINTS_KILL);
    return points + cramp(position, &flood) +
           (mind->skill->cunning ? judge_ground(position, foe) : 0);
}

static int judge_mate(struct position *position, int mate)
{
    struct flood flood;

    if (position->world.players[mate].state != PLAYER_ALIVE)
        return -POINTS_MATE;
    if (!players_have(position->mind->near, mate))
        return 0;
    flood_begin(&flood, &position->forecast, position_runner(position, mate));
    return flood_death(&flood) != FLOOD_NEVER ? -POINTS_MATE : -2 * cramp(position, &flood);
}

/* When the last foe must fall, or FLOOD_NEVER. A shield or a bubble may outlast anything. */
static int last_foe_falls(const struct position *position)
{
    int last = 0;

    FOR_EACH_PLAYER (i, position->mind->foes) {
        const struct player *foe = &position->world.players[i];
        struct flood flood;

        if (!player_stands(foe))
            continue;
        if (foe->state == PLAYER_TRAPPED || foe->carried[ITEM_SHIELD])
            return FLOOD_NEVER;
        flood_begin(&flood, &position->forecast, position_runner(position, i));
        last = max_int(last, flood_death(&flood));
    }
    return last;
}

/* To fall last is to win, which is how a round is decided among the closing walls. */
static int judge_doom(const struct position *position)
{
    const struct mind *mind = position->mind;
    int points = POINTS_DEATH + POINTS_TICK_ALIVE * (position->ticks + position->death);
    bool closing = spiral_ticks_left(&mind->world) == 0;

    if (position->death == 0 || !(closing || mind->skill->cunning))
        return points;

    int margin = position->death - last_foe_falls(position);

    if (margin > 1 && closing)
        return POINTS_KILL + margin;
    /* Only the cunning drag a foe down with them. */
    return margin >= 0 && mind->skill->cunning ? points + 10 * POINTS_KILL : points;
}

int judge_position(struct position *position)
{
    const struct mind *mind = position->mind;

    if (position->death != FLOOD_NEVER)
        return judge_doom(position);

    int points = judge_self(position);

    FOR_EACH_PLAYER (i, mind->foes)
        points += judge_foe(position, i);
    FOR_EACH_PLAYER (i, mind->mates)
        points += judge_mate(position, i);
    return points;
}
