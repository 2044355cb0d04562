#include "game/bot/forecast.h"

#include <string.h>

enum { NEVER = INT16_MAX };

/* The state of bombs, fire and walls while a forecast is computed. */
struct projection {
    const struct bitboards *bitboards;
    int time;
    int next;                /* the next time that anything happens */
    bool players_stay;       /* where they are, in the way of moving bombs */
    bool depends_on_players; /* a player has stopped a bomb */
    int timed_bomb_count, falls_done;
    struct timed_bomb timed_bombs[BITBOARDS_MAX_BOMBS]; /* those that have not gone off */
    struct tile_set crates;
    struct tile_set bombs;
    struct tile_set skulls;
    struct tile_set always_deadly;      /* deadly from now on */
    struct tile_set flames[FIRE_TICKS]; /* by the time they were lit, modulo FIRE_TICKS */
    int lit[FIRE_TICKS];                /* when, or NEVER if that fire is out */
    struct forecast_tick current;
    struct tile_set fallen, doomed;
};

static void add_flames(struct projection *projection, struct tile_set tiles, int time)
{
    int slot = (time + FIRE_TICKS) % FIRE_TICKS;

    if (projection->lit[slot] != NEVER)
        tiles = tile_set_or(tiles, projection->flames[slot]);
    projection->flames[slot] = tiles;
    projection->lit[slot] = time;
}

static struct tile_set blast_tiles(const struct blast *blast)
{
    struct tile_set tiles = tile_set_of(blast->at);

    for (int dir = DIR_UP; dir < DIR_COUNT; dir++)
        for (int i = 1; i <= blast->reach[dir]; i++)
            tile_set_add(&tiles, point_move(blast->at, dir, i));
    return tiles;
}

static void begin(struct projection *projection, const struct bitboards *bitboards)
{
    const struct world *world = bitboards->world;

    projection->bitboards = bitboards;
    projection->players_stay = projection->depends_on_players = false;
    projection->time = projection->next = projection->falls_done = 0;
    projection->timed_bomb_count = bitboards->timed_bomb_count;
    memcpy(projection->timed_bombs, bitboards->timed_bombs,
           bitboards->timed_bomb_count * sizeof bitboards->timed_bombs[0]);
    projection->crates = bitboards->terrain.crates;
    projection->skulls = bitboards->terrain.skulls;
    projection->bombs = projection->always_deadly = projection->fallen = projection->doomed =
        (struct tile_set){0};
    for (int i = 0; i < FIRE_TICKS; i++)
        projection->lit[i] = NEVER;
    for (int i = 0; i < world->blast_count; i++)
        add_flames(projection, blast_tiles(&world->blasts[i]), world->blasts[i].lit - world->tick);
}

static void schedule(struct projection *projection, int time)
{
    if (time > projection->time)
        projection->next = min_int(projection->next, time);
}

/* Puts out the fire whose time is up, and returns the rest. */
static struct tile_set expire_flames(struct projection *projection)
{
    struct tile_set fire = {0};

    for (int i = 0; i < FIRE_TICKS; i++) {
        if (projection->lit[i] + FIRE_TICKS <= projection->time)
            projection->lit[i] = NEVER;
        if (projection->lit[i] != NEVER) {
            fire = tile_set_or(fire, projection->flames[i]);
            schedule(projection, projection->lit[i] + FIRE_TICKS);
        }
    }
    return fire;
}

static bool stops_a_bomb(struct projection *projection, struct point at)
{
    const struct world *world = projection->bitboards->world;

    if (!world_contains(world, at) || tile_set_has(&projection->bombs, at) ||
        (tile_set_has(&projection->current.blocked, at) && !tile_set_has(&projection->skulls, at)))
        return true;
    if (!projection->players_stay || !world_is_occupied(world, at))
        return false;
    projection->depends_on_players = true;
    return true;
}

static void move_bomb(struct projection *projection, struct timed_bomb *timed)
{
    const struct world *world = projection->bitboards->world;
    enum direction dir = timed->slide ? timed->slide : tile_belt(world_tile(world, timed->at));
    int pace = timed->slide ? KICK_PACE : BELT_PACE * SUBCELLS;
    struct point to = point_move(timed->at, dir, 1);

    if (!dir || timed->traced)
        return;
    schedule(projection, projection->time + 1);
    if (projection->time == 0 || (world->tick + projection->time) % pace != 0)
        return;
    if (stops_a_bomb(projection, to)) {
        timed->slide = DIR_NONE;
        return;
    }
    tile_set_remove(&projection->bombs, timed->at);
    timed->at = to;
}

static void place_bombs(struct projection *projection)
{
    for (int i = 0; i < projection->timed_bomb_count; i++) {
        struct timed_bomb *timed = &projection->timed_bombs[i];

        if (timed->lands <= projection->time) {
            move_bomb(projection, timed);
            tile_set_add(&projection->bombs, timed->at);
        }
    }
}

/* Explodes the bombs that are due or that `fire` reaches, with their chain reactions. */
static struct tile_set explode(struct projection *projection, struct tile_set fire, bool remotes)
{
    struct tile_set blasts = {0};

    for (int i = 0; i < projection->timed_bomb_count; i++) {
        const struct timed_bomb timed = projection->timed_bombs[i];
        bool due = timed.due <= projection->time && timed.remote_armed == remotes;

        if (timed.lands > projection->time || !(due || tile_set_has(&fire, timed.at)))
            continue;
        blasts = tile_set_or(blasts, bitboards_cross(projection->bitboards, &projection->crates,
                                                     timed.at, timed.range, timed.spike));
        fire = tile_set_or(fire, blasts);
        projection->timed_bombs[i] = projection->timed_bombs[--projection->timed_bomb_count];
        i = -1;
    }
    projection->doomed = tile_set_or(projection->doomed, blasts);
    return blasts;
}

/* Returns all the fire that there now is. */
static struct tile_set ignite(struct projection *projection)
{
    struct tile_set fire = expire_flames(projection);

    if (projection->time == 0)
        return fire;

    struct tile_set blasts = explode(projection, fire, false);

    /* An armed remote bomb's tiles count as always burning, but its crates are not removed. */
    projection->always_deadly = tile_set_or(projection->always_deadly,
                                            explode(projection, projection->always_deadly, true));
    if (!tile_set_is_empty(blasts)) {
        add_flames(projection, blasts, projection->time);
        schedule(projection, projection->time + FIRE_TICKS);
        projection->crates = tile_set_minus(projection->crates, blasts);
        projection->bombs = tile_set_minus(projection->bombs, blasts);
        projection->skulls = tile_set_minus(projection->skulls, blasts);
    }
    return tile_set_or(fire, blasts);
}

static void drop_walls(struct projection *projection)
{
    const struct bitboards *bitboards = projection->bitboards;

    for (; projection->falls_done < bitboards->fall_count; projection->falls_done++) {
        const struct falling_wall *wall = &bitboards->falls[projection->falls_done];

        schedule(projection, wall->tick);
        if (wall->tick > projection->time)
            break;
        tile_set_add(&projection->fallen, wall->at);
    }
}

static void advance(struct projection *projection)
{
    projection->next = NEVER;
    place_bombs(projection);

    struct tile_set fire = ignite(projection);

    drop_walls(projection);
    for (int i = 0; i < projection->timed_bomb_count; i++) {
        schedule(projection, projection->timed_bombs[i].lands);
        schedule(projection, projection->timed_bombs[i].due);
    }
    projection->current.deadly =
        tile_set_or(fire, tile_set_or(projection->always_deadly, projection->fallen));
    projection->current.blocked = tile_set_or(
        tile_set_or(projection->bitboards->terrain.walls, projection->fallen),
        tile_set_or(projection->crates, tile_set_or(projection->bombs, projection->skulls)));
}

/* Returns whether a player has stopped a bomb. */
static bool project(struct forecast *forecast, const struct bitboards *bitboards, bool players_stay)
{
    struct projection projection;

    begin(&projection, bitboards);
    projection.players_stay = players_stay;
    for (; projection.next != NEVER && projection.time < FORECAST_TICKS; projection.time++) {
        if (projection.time == projection.next)
            advance(&projection);
        forecast->hazards[projection.time] = projection.current;
    }
    forecast->bitboards = bitboards;
    forecast->terrain = &bitboards->terrain;
    forecast->last = projection.time - 1;
    forecast->doomed = tile_set_or(projection.doomed, projection.fallen);
    return projection.depends_on_players;
}

/* Adds to `forecast` the hazards that arise if no player stops a moving bomb. */
static void merge_unblocked_outcome(struct forecast *forecast, const struct bitboards *bitboards)
{
    struct forecast other;

    project(&other, bitboards, false);
    for (int time = max_int(forecast->last, other.last); time >= 0; time--) {
        const struct forecast_tick *a = forecast_at(forecast, time);
        const struct forecast_tick *b = forecast_at(&other, time);

        forecast->hazards[time] = (struct forecast_tick){tile_set_or(a->deadly, b->deadly),
                                                         tile_set_or(a->blocked, b->blocked)};
    }
    forecast->last = max_int(forecast->last, other.last);
    forecast->doomed = tile_set_or(forecast->doomed, other.doomed);
}

void forecast_make(struct forecast *forecast, const struct bitboards *bitboards)
{
    if (project(forecast, bitboards, true))
        merge_unblocked_outcome(forecast, bitboards);
}

struct tile_set forecast_of_remotes(const struct bitboards *bitboards, unsigned owners)
{
    const struct world *world = bitboards->world;
    struct tile_set remote_tiles = {0};
    struct projection projection;

    for (int i = 0; i < world->bomb_count; i++)
        if (world->bombs[i].remote && owners >> world->bombs[i].owner & 1)
            tile_set_add(&remote_tiles, world->bombs[i].at);
    if (tile_set_is_empty(remote_tiles))
        return remote_tiles;
    begin(&projection, bitboards);
    return explode(&projection, remote_tiles, false);
}
