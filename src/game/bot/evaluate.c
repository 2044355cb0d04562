#include "game/bot/evaluate.h"

enum {
    POINTS_DEATH = 2 * POINTS_DOOMED,
    POINTS_TICK_ALIVE = 100, /* a later death leaves more chance of escape */
    POINTS_MATE = 5 * POINTS_KILL,
    POINTS_SHIELD = 400,
    POINTS_CURSE = 300,
    POINTS_CROWN = 300,
    POINTS_DAZED = 100,
    POINTS_TICK_MINED = 120,   /* spent where a foe could burn it by pressing a button */
    POINTS_IN_LINE = 3,        /* for standing where a blast will come, however late */
    POINTS_NARROW_ESCAPE = 60, /* for having less than SPARE_TICKS to get out of it */
    POINTS_CRAMPED = 50,       /* for having no safe tile in reach; a third with four */
    POINTS_CUT_OFF = 200,      /* for having none that a foe could not get to first */
    SPARE_TICKS = 8,
    HORIZON = 3 * TICKS_PER_SECOND / 2, /* how far ahead safe tiles are counted */
};

static int count_safe_tiles(const struct position *position, struct tile_set tiles)
{
    return tile_set_count(tile_set_minus(tiles, position->forecast.doomed));
}

static int cramped_penalty(const struct position *position, struct reach *reach)
{
    return 2 * POINTS_CRAMPED / (2 + count_safe_tiles(position, reach_at(reach, HORIZON)));
}

static int cut_off_penalty(const struct position *position, struct mover mover, struct reach *rival)
{
    return POINTS_CUT_OFF /
           (1 + count_safe_tiles(position, reach_territory(mover, rival, HORIZON)));
}

static int ticks_mined(struct position *position)
{
    struct tile_set mined = forecast_of_remotes(&position->bitboards, position->context->foes);
    int time = 0;

    if (!tile_set_has(&mined, position->reach.mover.tile))
        return 0;
    while (time < TICKS_PER_SECOND &&
           tile_set_is_empty(tile_set_minus(reach_at(&position->reach, time), mined)))
        time++;
    return time;
}

/* Whether the least delay would be fatal: reach.h is only approximate about belts. */
static bool is_narrow_escape(const struct position *position)
{
    struct mover mover = position->reach.mover;
    struct reach reach;

    mover.ready += SPARE_TICKS;
    reach_begin(&reach, &position->forecast, mover);
    return reach_death(&reach) != REACH_NEVER;
}

static int evaluate_self(struct position *position)
{
    const struct bot_context *context = position->context;
    const struct player *me = &position->world.players[context->seat];
    int points = 0;

    if (player_guards(me) < player_guards(context->me))
        points -= POINTS_SHIELD;
    points += POINTS_CROWN * me->crowned - POINTS_DAZED * (me->dazed_ticks > 0);
    if (me->curse && !context->me->curse)
        points -= POINTS_CURSE;
    if (tile_set_has(&position->forecast.doomed, player_tile(me)))
        points -= POINTS_IN_LINE + (is_narrow_escape(position) ? POINTS_NARROW_ESCAPE : 0);
    /* One who cannot stop dropping bombs must keep to open ground. */
    if (me->curse == CURSE_DROPPING)
        points -= 8 * cramped_penalty(position, &position->reach);
    else if (context->skill->tactical && context->near & context->foes)
        points -= cramped_penalty(position, &position->reach);
    if (context->skill->tactical)
        points -= POINTS_TICK_MINED * ticks_mined(position);
    return points;
}

/* Rates who could cut off whom. The bot's own danger counts double. */
static int evaluate_territory(struct position *position, int foe)
{
    struct reach rival;

    reach_begin(&rival, &position->forecast, position_rival(position, foe));
    return cut_off_penalty(position, position_mover(position, foe), &position->reach) / 2 -
           cut_off_penalty(position, position->reach.mover, &rival);
}

static int evaluate_foe(struct position *position, int foe)
{
    const struct bot_context *context = position->context;
    const struct player *player = &position->world.players[foe];
    bool shielded = player_guards(player) > 0;
    int points = POINTS_SHIELD * (1 - player_guards(player));
    struct reach reach;

    if (player->state != PLAYER_ALIVE)
        return points + POINTS_KILL + (player_stands(player) ? 0 : POINTS_KILL / 4);
    if (!context->skill->tactical || !players_have(context->near, foe))
        return points;
    reach_begin(&reach, &position->forecast, position_mover(position, foe));
    if (reach_death(&reach) != REACH_NEVER)
        return points + (shielded ? POINTS_SHIELD : POINTS_KILL);
    return points + cramped_penalty(position, &reach) +
           (context->skill->looks_ahead ? evaluate_territory(position, foe) : 0);
}

static int evaluate_mate(struct position *position, int mate)
{
    struct reach reach;

    if (position->world.players[mate].state != PLAYER_ALIVE)
        return -POINTS_MATE;
    if (!players_have(position->context->near, mate))
        return 0;
    reach_begin(&reach, &position->forecast, position_mover(position, mate));
    return reach_death(&reach) != REACH_NEVER ? -POINTS_MATE
                                              : -2 * cramped_penalty(position, &reach);
}

/* When the last foe must die, or REACH_NEVER. A shielded or trapped foe may survive anything. */
static int last_foe_death(const struct position *position)
{
    int last = 0;

    FOR_EACH_PLAYER (i, position->context->foes) {
        const struct player *foe = &position->world.players[i];
        struct reach reach;

        if (!player_stands(foe))
            continue;
        if (foe->state == PLAYER_TRAPPED || player_guards(foe))
            return REACH_NEVER;
        reach_begin(&reach, &position->forecast, position_mover(position, i));
        last = max_int(last, reach_death(&reach));
    }
    return last;
}

/* Rates a position in which the bot dies. Among the closing walls, the last to die wins. */
static int evaluate_death(const struct position *position)
{
    const struct bot_context *context = position->context;
    int points = POINTS_DEATH + POINTS_TICK_ALIVE * (position->ticks + position->death);
    bool closing = closing_walls_ticks_left(&context->world) == 0;

    if (position->death == 0 || !(closing || context->skill->looks_ahead))
        return points;

    int margin = position->death - last_foe_death(position);

    if (margin > 1 && closing)
        return POINTS_KILL + margin;
    /* Only a bot that looks ahead values taking the foes with it. */
    return margin >= 0 && context->skill->looks_ahead ? points + 10 * POINTS_KILL : points;
}

int evaluate_position(struct position *position)
{
    const struct bot_context *context = position->context;

    if (position->death != REACH_NEVER)
        return evaluate_death(position);

    int points = evaluate_self(position);

    FOR_EACH_PLAYER (i, context->foes)
        points += evaluate_foe(position, i);
    FOR_EACH_PLAYER (i, context->mates)
        points += evaluate_mate(position, i);
    return points;
}
