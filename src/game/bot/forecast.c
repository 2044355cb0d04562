#include "game/bot/forecast.h"

#include <string.h>

enum { NEVER = INT16_MAX };

/* The layout as it plays itself out. */
struct future {
    const struct bitboards *bitboards;
    int time;
    int next;              /* the next time that anything happens */
    bool players_stay;     /* where they are, in the way of moving bombs */
    bool hangs_on_players; /* that has made a difference */
    int charge_count, falls_done;
    struct charge charges[BITBOARDS_MAX_CHARGES]; /* those that have not gone off */
    struct tile_set crates;
    struct tile_set bombs;
    struct tile_set skulls;
    struct tile_set lasting;            /* deadly for good */
    struct tile_set flames[FIRE_TICKS]; /* by the time they were lit, modulo FIRE_TICKS */
    int lit[FIRE_TICKS];                /* when, or NEVER if that fire is out */
    struct moment moment;
    struct tile_set fallen, doomed;
};

static void light(struct future *future, struct tile_set tiles, int time)
{
    int slot = (time + FIRE_TICKS) % FIRE_TICKS;

    if (future->lit[slot] != NEVER)
        tiles = tile_set_or(tiles, future->flames[slot]);
    future->flames[slot] = tiles;
    future->lit[slot] = time;
}

static struct tile_set blast_tiles(const struct blast *blast)
{
    struct tile_set tiles = tile_set_of(blast->at);

    for (int dir = DIR_UP; dir < DIR_COUNT; dir++)
        for (int i = 1; i <= blast->reach[dir]; i++)
            tile_set_add(&tiles, point_move(blast->at, dir, i));
    return tiles;
}

static void begin(struct future *future, const struct bitboards *bitboards)
{
    const struct world *world = bitboards->world;

    future->bitboards = bitboards;
    future->players_stay = future->hangs_on_players = false;
    future->time = future->next = future->falls_done = 0;
    future->charge_count = bitboards->charge_count;
    memcpy(future->charges, bitboards->charges,
           bitboards->charge_count * sizeof bitboards->charges[0]);
    future->crates = bitboards->terrain.crates;
    future->skulls = bitboards->terrain.skulls;
    future->bombs = future->lasting = future->fallen = future->doomed = (struct tile_set){0};
    for (int i = 0; i < FIRE_TICKS; i++)
        future->lit[i] = NEVER;
    for (int i = 0; i < world->blast_count; i++)
        light(future, blast_tiles(&world->blasts[i]), world->blasts[i].lit - world->tick);
}

static void expect(struct future *future, int time)
{
    if (time > future->time)
        future->next = min_int(future->next, time);
}

/* Puts out the fire whose time is up, and returns the rest. */
static struct tile_set burn_down(struct future *future)
{
    struct tile_set fire = {0};

    for (int i = 0; i < FIRE_TICKS; i++) {
        if (future->lit[i] + FIRE_TICKS <= future->time)
            future->lit[i] = NEVER;
        if (future->lit[i] != NEVER) {
            fire = tile_set_or(fire, future->flames[i]);
            expect(future, future->lit[i] + FIRE_TICKS);
        }
    }
    return fire;
}

static bool stops_a_bomb(struct future *future, struct point at)
{
    const struct world *world = future->bitboards->world;

    if (!world_contains(world, at) || tile_set_has(&future->bombs, at) ||
        (tile_set_has(&future->moment.blocked, at) && !tile_set_has(&future->skulls, at)))
        return true;
    if (!future->players_stay || !world_is_occupied(world, at))
        return false;
    future->hangs_on_players = true;
    return true;
}

static void drift(struct future *future, struct charge *charge)
{
    const struct world *world = future->bitboards->world;
    enum direction dir = charge->slide ? charge->slide : tile_belt(world_tile(world, charge->at));
    int pace = charge->slide ? KICK_PACE : BELT_PACE * SUBCELLS;
    struct point to = point_move(charge->at, dir, 1);

    if (!dir)
        return;
    expect(future, future->time + 1);
    if (future->time == 0 || (world->tick + future->time) % pace != 0)
        return;
    if (stops_a_bomb(future, to)) {
        charge->slide = DIR_NONE;
        return;
    }
    tile_set_remove(&future->bombs, charge->at);
    charge->at = to;
}

static void place_charges(struct future *future)
{
    for (int i = 0; i < future->charge_count; i++) {
        struct charge *charge = &future->charges[i];

        if (charge->lands <= future->time) {
            drift(future, charge);
            tile_set_add(&future->bombs, charge->at);
        }
    }
}

/* Sets off the charges that `fire` reaches or that are due, and theirs in turn. */
static struct tile_set explode(struct future *future, struct tile_set fire, bool lurkers)
{
    struct tile_set blasts = {0};

    for (int i = 0; i < future->charge_count; i++) {
        const struct charge charge = future->charges[i];
        bool due = charge.due <= future->time && charge.lurks == lurkers;

        if (charge.lands > future->time || !(due || tile_set_has(&fire, charge.at)))
            continue;
        blasts = tile_set_or(
            blasts, bitboards_cross(future->bitboards, &future->crates, charge.at, charge.range));
        fire = tile_set_or(fire, blasts);
        future->charges[i] = future->charges[--future->charge_count];
        i = -1;
    }
    future->doomed = tile_set_or(future->doomed, blasts);
    return blasts;
}

/* Returns all the fire that there now is. */
static struct tile_set ignite(struct future *future)
{
    struct tile_set fire = burn_down(future);

    if (future->time == 0)
        return fire;

    struct tile_set blasts = explode(future, fire, false);

    /* What a lurker may do at any time is as good as done, for ever; yet it clears no way. */
    future->lasting = tile_set_or(future->lasting, explode(future, future->lasting, true));
    if (!tile_set_is_empty(blasts)) {
        light(future, blasts, future->time);
        expect(future, future->time + FIRE_TICKS);
        future->crates = tile_set_minus(future->crates, blasts);
        future->bombs = tile_set_minus(future->bombs, blasts);
        future->skulls = tile_set_minus(future->skulls, blasts);
    }
    return tile_set_or(fire, blasts);
}

static void drop_walls(struct future *future)
{
    const struct bitboards *bitboards = future->bitboards;

    for (; future->falls_done < bitboards->fall_count; future->falls_done++) {
        const struct falling_wall *wall = &bitboards->falls[future->falls_done];

        expect(future, wall->tick);
        if (wall->tick > future->time)
            break;
        tile_set_add(&future->fallen, wall->at);
    }
}

static void advance(struct future *future)
{
    future->next = NEVER;
    place_charges(future);

    struct tile_set fire = ignite(future);

    drop_walls(future);
    for (int i = 0; i < future->charge_count; i++) {
        expect(future, future->charges[i].lands);
        expect(future, future->charges[i].due);
    }
    future->moment.deadly = tile_set_or(fire, tile_set_or(future->lasting, future->fallen));
    future->moment.blocked =
        tile_set_or(tile_set_or(future->bitboards->terrain.walls, future->fallen),
                    tile_set_or(future->crates, tile_set_or(future->bombs, future->skulls)));
}

/* Returns whether a player has stopped a bomb. */
static bool unfold(struct forecast *forecast, const struct bitboards *bitboards, bool players_stay)
{
    struct future future;

    begin(&future, bitboards);
    future.players_stay = players_stay;
    for (; future.next != NEVER && future.time < FORECAST_TICKS; future.time++) {
        if (future.time == future.next)
            advance(&future);
        forecast->moments[future.time] = future.moment;
    }
    forecast->terrain = &bitboards->terrain;
    forecast->last = future.time - 1;
    forecast->doomed = tile_set_or(future.doomed, future.fallen);
    return future.hangs_on_players;
}

/* Adds to `forecast` all that goes wrong if everyone gets out of the bombs' way. */
static void hedge(struct forecast *forecast, const struct bitboards *bitboards)
{
    struct forecast other;

    unfold(&other, bitboards, false);
    for (int time = max_int(forecast->last, other.last); time >= 0; time--) {
        const struct moment *a = forecast_at(forecast, time);
        const struct moment *b = forecast_at(&other, time);

        forecast->moments[time] =
            (struct moment){tile_set_or(a->deadly, b->deadly), tile_set_or(a->blocked, b->blocked)};
    }
    forecast->last = max_int(forecast->last, other.last);
    forecast->doomed = tile_set_or(forecast->doomed, other.doomed);
}

void forecast_make(struct forecast *forecast, const struct bitboards *bitboards)
{
    if (unfold(forecast, bitboards, true))
        hedge(forecast, bitboards);
}

struct tile_set forecast_of_remotes(const struct bitboards *bitboards, unsigned owners)
{
    const struct world *world = bitboards->world;
    struct tile_set sparks = {0};
    struct future future;

    for (int i = 0; i < world->bomb_count; i++)
        if (world->bombs[i].remote && owners >> world->bombs[i].owner & 1)
            tile_set_add(&sparks, world->bombs[i].at);
    if (tile_set_is_empty(sparks))
        return sparks;
    begin(&future, bitboards);
    return explode(&future, sparks, false);
}
