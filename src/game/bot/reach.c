#include "game/bot/reach.h"

#include <string.h>

static int ticks_for(int subcells, int speed)
{
    return (subcells * STEP_COST + speed - 1) / speed;
}

struct runner runner_of(const struct player *player)
{
    int speed = player_speed(player);

    return (struct runner){
        .tile = player_tile(player),
        .ready = max_int(player->body.debt - 1, 0) / speed,
        .stride = ticks_for(SUBCELLS, speed),
        .cross = 1 + ticks_for(1, speed),
        .immune = player->safe_ticks,
    };
}

static inline struct tileset unburnt(const struct flood *flood, struct tileset tiles, int time)
{
    if (time < flood->runner.immune)
        return tiles;
    return tileset_minus(tiles, forecast_at(flood->forecast, time)->deadly);
}

/*
 * A stride begun after the time `start` has two halves, one on each tile. Fire outlasts either,
 * so it is enough to look at their ends.
 */
static inline struct tileset leave(const struct flood *flood, struct tileset from, int start)
{
    return unburnt(flood, from, start + flood->runner.cross - 1);
}

static inline struct tileset open_from(const struct flood *flood, struct tileset tiles, int start)
{
    tiles = tileset_minus(tiles, forecast_at(flood->forecast, start)->blocked);
    return tileset_minus(tiles,
                         forecast_at(flood->forecast, start + flood->runner.cross - 1)->blocked);
}

static inline struct tileset enter(const struct flood *flood, struct tileset to, int start)
{
    return unburnt(flood, open_from(flood, to, start), start + flood->runner.cross);
}

static struct tileset walk_plain(const struct flood *flood, int start)
{
    return enter(flood, tileset_neighbours(leave(flood, flood->at[start], start)), start);
}

static struct tileset through_portals(const struct flood *flood, struct tileset tiles, int start)
{
    for (int i = 0; i < LAYOUT_PORTALS; i++) {
        struct tileset pair = flood->forecast->terrain->portals[i];
        struct tileset in = tileset_and(tiles, pair);

        if (tileset_is_empty(in) || tileset_count(in) == 2)
            continue;

        /* A portal whose far end is blocked is only floor. */
        struct tileset out = open_from(flood, tileset_minus(pair, in), start);

        if (!tileset_is_empty(out))
            tiles = tileset_or(tileset_minus(tiles, in), out);
    }
    return tiles;
}

/*
 * The tiles from which a stride in `dir` that ends now could have left at `start`. To fight a belt,
 * or to cross one, is taken to need two strides' time.
 */
static struct tileset setting_out(const struct flood *flood, enum direction dir, int start)
{
    const struct tileset *belts = flood->forecast->terrain->belts;
    struct tileset adverse = tileset_minus(belts[DIR_NONE], belts[dir]);
    int earlier = start - flood->runner.stride;

    if (tileset_is_empty(adverse))
        return flood->at[start];

    struct tileset slow = tileset_or(adverse, tileset_move(adverse, direction_reverse(dir)));
    struct tileset from = tileset_minus(flood->at[start], slow);

    if (earlier < flood->runner.ready)
        return from;

    struct tileset toiling = unburnt(flood, tileset_and(flood->at[earlier], slow), start);
    struct tileset way = enter(flood, tileset_move(toiling, dir), earlier);

    return tileset_or(from, tileset_move(way, direction_reverse(dir)));
}

static struct tileset stride_towards(const struct flood *flood, enum direction dir, int start)
{
    struct tileset from = setting_out(flood, dir, start);

    if (start - flood->runner.stride >= flood->runner.ready)
        from = tileset_or(from, flood->skids[start % FLOOD_SKID_MEMORY][dir]);

    struct tileset to = open_from(flood, tileset_move(leave(flood, from, start), dir), start);

    return enter(flood, through_portals(flood, to, start), start);
}

static struct tileset walk_anywhere(struct flood *flood, int start)
{
    const struct tileset *blocked = &forecast_at(flood->forecast, flood->time)->blocked;
    struct tileset arrived = {0};

    for (int dir = DIR_UP; dir < DIR_COUNT; dir++) {
        struct tileset to = unburnt(flood, stride_towards(flood, dir, start), flood->time);
        struct tileset stopped = tileset_move(*blocked, direction_reverse(dir));
        struct tileset skid =
            tileset_minus(tileset_and(to, flood->forecast->terrain->ice), stopped);

        flood->skids[flood->time % FLOOD_SKID_MEMORY][dir] = skid;
        arrived = tileset_or(arrived, tileset_minus(to, skid));
    }
    return arrived;
}

static inline struct tileset stay(const struct flood *flood)
{
    const struct terrain *terrain = flood->forecast->terrain;
    struct tileset tiles = flood->at[flood->time - 1];

    /* There is no waiting on a belt. */
    return terrain->plain ? tiles : tileset_minus(tiles, terrain->belts[DIR_NONE]);
}

static inline struct tileset arrive(struct flood *flood)
{
    int start = flood->time - flood->runner.stride;

    if (start < flood->runner.ready)
        return (struct tileset){0};
    return flood->forecast->terrain->plain ? walk_plain(flood, start) : walk_anywhere(flood, start);
}

/* The tiles on which a rival could have put a bomb by now. */
static struct tileset contested(const struct flood *flood)
{
    const struct runner *rival = &flood->rival->runner;

    return flood->rival
        ->at[clamp_int(flood->time + rival->lead - 1, rival->ready, flood->rival->time)];
}

static void spread(struct flood *flood)
{
    flood->time++;

    struct tileset arrived = arrive(flood);

    if (flood->rival)
        arrived = tileset_minus(arrived, contested(flood));
    flood->at[flood->time] = unburnt(flood, tileset_or(stay(flood), arrived), flood->time);
}

void flood_begin(struct flood *flood, const struct forecast *forecast, struct runner runner)
{
    flood->forecast = forecast;
    flood->runner = runner;
    flood->rival = NULL;
    flood->time = runner.ready;
    flood->at[runner.ready] = unburnt(flood, tileset_of(runner.tile), runner.ready);
}

struct tileset flood_at(struct flood *flood, int time)
{
    time = clamp_int(time, flood->runner.ready, FORECAST_TICKS - 1);
    while (flood->time < time)
        spread(flood);
    return flood->at[time];
}

static bool has_found_haven(const struct flood *flood, int time)
{
    struct tileset havens = tileset_minus(flood->at[time], flood->forecast->doomed);

    return time >= flood->runner.immune &&
           !tileset_is_empty(tileset_minus(havens, flood->forecast->terrain->belts[DIR_NONE]));
}

int flood_death(struct flood *flood)
{
    int last = max_int(flood->forecast->last, flood->runner.ready);
    int end = min_int(last + flood->runner.stride, FORECAST_TICKS - 1);

    while (!has_found_haven(flood, flood->time) && flood->time < end)
        spread(flood);

    int time = flood->time;

    if (has_found_haven(flood, time))
        return FLOOD_NEVER;
    while (time >= flood->runner.ready && tileset_is_empty(flood->at[time]))
        time--;
    return time >= last ? FLOOD_NEVER : time + 1;
}

int flood_arrival(struct flood *flood, struct point tile)
{
    for (int time = flood->runner.ready; time < FORECAST_TICKS; time++) {
        if (time > flood->time) {
            if (flood_is_spent(flood))
                break;
            spread(flood);
        }
        if (tileset_has(&flood->at[time], tile))
            return time;
    }
    return FLOOD_NEVER;
}

struct tileset flood_territory(struct runner runner, struct flood *rival, int time)
{
    struct flood flood;

    flood_at(rival, time + rival->runner.lead);
    flood_begin(&flood, rival->forecast, runner);
    flood.rival = rival;
    return flood_at(&flood, time);
}

bool flood_is_spent(const struct flood *flood)
{
    /* Skids and belts can keep a runner out of every set for several strides. */
    int strides = flood->forecast->terrain->plain ? 1 : 6;
    int before = flood->time - strides * flood->runner.stride;

    return before >= max_int(flood->forecast->last, flood->runner.ready) &&
           memcmp(&flood->at[before], &flood->at[flood->time], sizeof flood->at[0]) == 0;
}
