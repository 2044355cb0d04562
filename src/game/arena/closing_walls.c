#include "game/arena/closing_walls.h"

#include "game/arena/bomb.h"
#include "game/arena/damage.h"

enum {
    CLOSING_PACE = 5,
    /* Slow enough to outrun, as these walls begin with everyone still in a corner. */
    SUDDEN_DEATH_PACE = 10,
    SUDDEN_DEATH_BEGINS = 2 * TICKS_PER_SECOND,
};

void closing_walls_begin(struct world *world)
{
    bool sudden = modifiers_have(world->modifiers, MODIFIER_SUDDEN_DEATH);
    int corner = rng_below(&world->rng, 4);

    world->closing_walls = (struct closing_walls){
        .begins = sudden ? SUDDEN_DEATH_BEGINS : world->rules.clock,
        .pace = sudden ? SUDDEN_DEATH_PACE : CLOSING_PACE,
        .flip_x = corner & 1,
        .flip_y = corner & 2,
    };
    /* Walls would bury the starts that the fallen return to, so a contest is only cut short. */
    if (sudden && world_objective(world)->is_contest)
        world->closing_walls.begins = world->rules.clock / 2;
}

/* The tile at `place` on a clockwise spiral from the top left of an area. */
static struct point unflipped_place(int width, int height, int place)
{
    struct point at = point_at(-1, 0);
    static const uint8_t legs[] = {DIR_RIGHT, DIR_DOWN, DIR_LEFT, DIR_UP};

    /* Each leg uses up a row or a column of what is left. */
    for (int leg = 0;; leg++) {
        enum direction dir = legs[leg % 4];
        int length = direction_is_vertical(dir) ? height : width;

        if (place < length)
            return point_move(at, dir, place + 1);
        at = point_move(at, dir, length);
        place -= length;
        if (direction_is_vertical(dir))
            width--;
        else
            height--;
    }
}

/* Finds the first tile from `*place` on that is not a wall yet, and moves `*place` past it. */
static bool next_site(const struct world *world, int *place, struct point *at)
{
    while (*place < world->width * world->height) {
        struct point plain = unflipped_place(world->width, world->height, (*place)++);

        *at = point_at(world->closing_walls.flip_x ? world->width - 1 - plain.x : plain.x,
                       world->closing_walls.flip_y ? world->height - 1 - plain.y : plain.y);
        if (tile_block(world_tile(world, *at)) != BLOCK_WALL)
            return true;
    }
    return false;
}

int closing_walls_forecast(const struct world *world, struct falling_wall *walls, int most)
{
    const struct closing_walls *closing_walls = &world->closing_walls;
    int tick = closing_walls->begins;
    int place = closing_walls->next;
    int count = 0;

    if (!world_objective(world)->walls_close)
        return 0;
    if (world->tick >= tick)
        tick = world->tick + closing_walls->pace - (world->tick - tick) % closing_walls->pace;
    for (; count < most && next_site(world, &place, &walls[count].at); tick += closing_walls->pace)
        walls[count++].tick = tick;
    return count;
}

int closing_walls_ticks_left(const struct world *world)
{
    return max_int(world->closing_walls.begins - world->tick, 0);
}

/* Crushes a player on the tile, and nudges aside one who only overlaps it. */
static void fall_on(struct world *world, int index, struct point at, struct events *events)
{
    struct point *body = &world->players[index].body.at;
    struct point own = tile_of(*body);

    if (point_equal(own, at))
        damage_kill(world, index, (struct death_cause){CAUSE_WALL, NOBODY, NOBODY}, events);
    else if (own.x != at.x)
        body->x = centre_of(own).x;
    else
        body->y = centre_of(own).y;
}

static void drop_wall(struct world *world, struct point at, struct events *events)
{
    struct bomb *bomb = bomb_find(world, at);

    if (bomb)
        bomb_remove(world, bomb);
    world->tiles[at.y][at.x] = (struct tile){.flags = BLOCK_WALL | TILE_FALLEN};
    events_add(events, (struct event){EVENT_WALL, NOBODY, .at = at});
    for (int i = 0; i < world->player_count; i++)
        if (player_is_here(&world->players[i]) && body_overlaps(world->players[i].body.at, at))
            fall_on(world, i, at, events);
}

void closing_walls_step(struct world *world, struct events *events)
{
    struct closing_walls *closing_walls = &world->closing_walls;
    int place = closing_walls->next;
    struct point at;

    if (world->tick < closing_walls->begins ||
        (world->tick - closing_walls->begins) % closing_walls->pace != 0)
        return;
    if (world->tick == closing_walls->begins)
        events_add(events, (struct event){.type = EVENT_CLOSING, .player = NOBODY});
    if (next_site(world, &place, &at))
        drop_wall(world, at, events);
    closing_walls->next = place;
}
