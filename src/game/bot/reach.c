#include "game/bot/reach.h"

#include <string.h>

static int ticks_for(int subcells, int speed)
{
    return (subcells * STEP_COST + speed - 1) / speed;
}

struct mover mover_of(const struct player *player)
{
    int speed = player_speed(player);

    return (struct mover){
        .tile = player_tile(player),
        .ready = max_int(max_int(player->body.move_cost_left - 1, 0) / speed,
                         max_int(player->dazed_ticks - 1, player->flight.ticks)),
        .stride = ticks_for(SUBCELLS, speed),
        .cross = 1 + ticks_for(1, speed),
        .immune = player->safe_ticks,
    };
}

static inline struct tile_set without_deadly(const struct reach *reach, struct tile_set tiles,
                                             int time)
{
    if (time < reach->mover.immune)
        return tiles;
    return tile_set_minus(tiles, forecast_at(reach->forecast, time)->deadly);
}

/*
 * A stride begun after the time `start` has two halves, one on each tile. Fire outlasts either,
 * so it is enough to look at their ends.
 */
static inline struct tile_set leave(const struct reach *reach, struct tile_set from, int start)
{
    return without_deadly(reach, from, start + reach->mover.cross - 1);
}

static inline struct tile_set open_from(const struct reach *reach, struct tile_set tiles, int start)
{
    tiles = tile_set_minus(tiles, forecast_at(reach->forecast, start)->blocked);
    return tile_set_minus(tiles,
                          forecast_at(reach->forecast, start + reach->mover.cross - 1)->blocked);
}

static inline struct tile_set enter(const struct reach *reach, struct tile_set to, int start)
{
    return without_deadly(reach, open_from(reach, to, start), start + reach->mover.cross);
}

static struct tile_set walk_plain(const struct reach *reach, int start)
{
    return enter(reach, tile_set_neighbours(leave(reach, reach->at[start], start)), start);
}

static struct tile_set through_portals(const struct reach *reach, struct tile_set tiles, int start)
{
    for (int i = 0; i < BITBOARDS_PORTALS; i++) {
        struct tile_set pair = reach->forecast->terrain->portals[i];
        struct tile_set in = tile_set_and(tiles, pair);

        if (tile_set_is_empty(in) || tile_set_count(in) == 2)
            continue;

        /* A portal whose far end is blocked is only floor. */
        struct tile_set out = open_from(reach, tile_set_minus(pair, in), start);

        if (!tile_set_is_empty(out))
            tiles = tile_set_or(tile_set_minus(tiles, in), out);
    }
    return tiles;
}

/*
 * The tiles from which a stride in `dir` that ends now could have left at `start`. To fight a belt,
 * or to cross one, is taken to need two strides' time.
 */
static struct tile_set departure_tiles(const struct reach *reach, enum direction dir, int start)
{
    const struct tile_set *belts = reach->forecast->terrain->belts;
    struct tile_set adverse = tile_set_minus(belts[DIR_NONE], belts[dir]);
    int earlier = start - reach->mover.stride;

    if (tile_set_is_empty(adverse))
        return reach->at[start];

    struct tile_set slow = tile_set_or(adverse, tile_set_move(adverse, direction_reverse(dir)));
    struct tile_set from = tile_set_minus(reach->at[start], slow);

    if (earlier < reach->mover.ready)
        return from;

    struct tile_set slow_starts =
        without_deadly(reach, tile_set_and(reach->at[earlier], slow), start);
    struct tile_set way = enter(reach, tile_set_move(slow_starts, dir), earlier);

    return tile_set_or(from, tile_set_move(way, direction_reverse(dir)));
}

static struct tile_set stride_towards(const struct reach *reach, enum direction dir, int start)
{
    struct tile_set from = departure_tiles(reach, dir, start);

    if (start - reach->mover.stride >= reach->mover.ready)
        from = tile_set_or(from, reach->skids[start % REACH_SKID_MEMORY][dir]);

    struct tile_set to = open_from(reach, tile_set_move(leave(reach, from, start), dir), start);

    return enter(reach, through_portals(reach, to, start), start);
}

/* Of the tiles just walked onto, takes away the springs; and adds where their throws now end. */
static struct tile_set with_jumps(const struct reach *reach, struct tile_set arrived)
{
    const struct forecast *forecast = reach->forecast;
    const struct jump *jumps = forecast->bitboards->jumps;
    int sprung = reach->time - JUMP_TICKS, start = sprung - reach->mover.cross;

    arrived = tile_set_minus(arrived, forecast->terrain->springs);
    if (start < reach->mover.ready)
        return arrived;

    struct tile_set from = leave(reach, reach->at[start], start);

    for (const struct jump *jump = jumps; jump < jumps + forecast->bitboards->jump_count; jump++)
        if (tile_set_has(&from, jump->from) &&
            !tile_set_has(&forecast_at(forecast, sprung - 1)->blocked, jump->spring))
            tile_set_add(&arrived, jump->to);
    return arrived;
}

static struct tile_set walk_anywhere(struct reach *reach, int start)
{
    const struct tile_set *blocked = &forecast_at(reach->forecast, reach->time)->blocked;
    struct tile_set arrived = {0};

    for (int dir = DIR_UP; dir < DIR_COUNT; dir++) {
        struct tile_set to = without_deadly(reach, stride_towards(reach, dir, start), reach->time);
        struct tile_set stopped = tile_set_move(*blocked, direction_reverse(dir));
        struct tile_set skid =
            tile_set_minus(tile_set_and(to, reach->forecast->terrain->ice), stopped);

        reach->skids[reach->time % REACH_SKID_MEMORY][dir] = skid;
        arrived = tile_set_or(arrived, tile_set_minus(to, skid));
    }
    return arrived;
}

static inline struct tile_set stay(const struct reach *reach)
{
    const struct terrain *terrain = reach->forecast->terrain;
    struct tile_set tiles = reach->at[reach->time - 1];

    /* There is no waiting on a belt. */
    return terrain->plain ? tiles : tile_set_minus(tiles, terrain->belts[DIR_NONE]);
}

static inline struct tile_set arrive(struct reach *reach)
{
    int start = reach->time - reach->mover.stride;

    if (start < reach->mover.ready)
        return (struct tile_set){0};
    return reach->forecast->terrain->plain ? walk_plain(reach, start) : walk_anywhere(reach, start);
}

/* The tiles on which a rival could have put a bomb by now. */
static struct tile_set contested(const struct reach *reach)
{
    const struct mover *rival = &reach->rival->mover;

    return reach->rival
        ->at[clamp_int(reach->time + rival->lead - 1, rival->ready, reach->rival->time)];
}

static void spread(struct reach *reach)
{
    reach->time++;

    struct tile_set arrived = arrive(reach);

    if (reach->forecast->bitboards->jump_count > 0)
        arrived = with_jumps(reach, arrived);
    if (reach->rival)
        arrived = tile_set_minus(arrived, contested(reach));
    reach->at[reach->time] = without_deadly(reach, tile_set_or(stay(reach), arrived), reach->time);
}

void reach_begin(struct reach *reach, const struct forecast *forecast, struct mover mover)
{
    reach->forecast = forecast;
    reach->mover = mover;
    reach->rival = NULL;
    reach->time = mover.ready;
    reach->at[mover.ready] = without_deadly(reach, tile_set_of(mover.tile), mover.ready);
    /* A daze outlasts a fire. */
    for (int time = mover.ready - FIRE_TICKS; time > 0; time -= FIRE_TICKS)
        reach->at[mover.ready] = without_deadly(reach, reach->at[mover.ready], time);
}

struct tile_set reach_at(struct reach *reach, int time)
{
    time = clamp_int(time, reach->mover.ready, FORECAST_TICKS - 1);
    while (reach->time < time)
        spread(reach);
    return reach->at[time];
}

static bool has_found_safe_tile(const struct reach *reach, int time)
{
    struct tile_set safe_tiles = tile_set_minus(reach->at[time], reach->forecast->doomed);

    return time >= reach->mover.immune &&
           !tile_set_is_empty(
               tile_set_minus(safe_tiles, reach->forecast->terrain->belts[DIR_NONE]));
}

int reach_death(struct reach *reach)
{
    int last = max_int(reach->forecast->last, reach->mover.ready);
    int end = min_int(last + reach->mover.stride, FORECAST_TICKS - 1);

    while (!has_found_safe_tile(reach, reach->time) && reach->time < end)
        spread(reach);

    int time = reach->time;

    if (has_found_safe_tile(reach, time))
        return REACH_NEVER;
    while (time >= reach->mover.ready && tile_set_is_empty(reach->at[time]))
        time--;
    return time >= last ? REACH_NEVER : time + 1;
}

int reach_arrival(struct reach *reach, struct point tile)
{
    for (int time = reach->mover.ready; time < FORECAST_TICKS; time++) {
        if (time > reach->time) {
            if (reach_is_complete(reach))
                break;
            spread(reach);
        }
        if (tile_set_has(&reach->at[time], tile))
            return time;
    }
    return REACH_NEVER;
}

struct tile_set reach_territory(struct mover mover, struct reach *rival, int time)
{
    struct reach reach;

    reach_at(rival, time + rival->mover.lead);
    reach_begin(&reach, rival->forecast, mover);
    reach.rival = rival;
    return reach_at(&reach, time);
}

bool reach_is_complete(const struct reach *reach)
{
    /* Skids and belts can keep a mover out of every set for several strides. */
    int strides = reach->forecast->terrain->plain ? 1 : 6;
    int in_air = reach->forecast->bitboards->jump_count > 0 ? JUMP_TICKS : 0;
    int before = reach->time - strides * reach->mover.stride - in_air;

    return before >= max_int(reach->forecast->last, reach->mover.ready) &&
           memcmp(&reach->at[before], &reach->at[reach->time], sizeof reach->at[0]) == 0;
}
