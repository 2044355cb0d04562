#include "game/arena/bomb.h"

#include "game/arena/flight.h"
#include "game/arena/revenge.h"

struct bomb *bomb_find(struct world *world, struct point at)
{
    for (int i = 0; i < world->bomb_count; i++)
        if (point_equal(world->bombs[i].at, at) && !bomb_is_flying(&world->bombs[i]))
            return &world->bombs[i];
    return NULL;
}

bool bombs_have_room(const struct world *world, int count)
{
    return world->bomb_count + world->blast_count + count <= MAX_BOMBS;
}

void bomb_place(struct world *world, struct bomb bomb, struct point from, struct events *events)
{
    world->bombs[world->bomb_count++] = bomb;
    world->tiles[bomb.at.y][bomb.at.x].flags |= TILE_BOMB;
    events_add(events, (struct event){EVENT_BOMB, bomb.owner, .at = bomb.at, .from = from});
}

void bomb_remove(struct world *world, struct bomb *bomb)
{
    if (!bomb_is_flying(bomb))
        world->tiles[bomb->at.y][bomb->at.x].flags &= ~TILE_BOMB;
    *bomb = world->bombs[--world->bomb_count];
}

bool bomb_fits(const struct world *world, struct point at)
{
    return tile_is_open(world_tile(world, at)) && !world_is_occupied(world, at) &&
           !monsters_overlap(world, at);
}

/* The bombs that are to be put down in one tick. */
struct drops {
    int count;
    struct bomb bombs[MAX_PLAYERS * MAX_BOMBS_EACH];
    struct point sites[MAX_PLAYERS * MAX_BOMBS_EACH];
};

static void add_drop(struct drops *drops, const struct world *world, int index, struct point at)
{
    const struct player *player = &world->players[index];
    bool remote = bomb_would_be_remote(player);

    drops->sites[drops->count] = at;
    drops->bombs[drops->count++] = (struct bomb){
        .at = at,
        .born = world->tick,
        .due = world->tick + (remote ? REMOTE_FUSE : bomb_fuse(world, player)),
        .owner = index,
        .range = player->state == PLAYER_GHOST ? LOB_RANGE : player->range,
        .remote = remote,
        .spike = player->carried[ITEM_SPIKE],
        .rubber = player->carried[ITEM_RUBBER],
    };
}

/* Lays up to `spare` bombs in a row ahead of a player who stands on one of their own. */
static void add_line(struct drops *drops, struct world *world, int index, int spare)
{
    const struct player *player = &world->players[index];
    const struct bomb *underfoot = bomb_find(world, player_tile(player));

    if (!underfoot || underfoot->owner != index)
        return;
    for (int i = 1; i <= spare; i++) {
        struct point at = point_move(underfoot->at, player->body.facing, i);

        if (!bomb_fits(world, at))
            break;
        add_drop(drops, world, index, at);
    }
}

/* Adds what a player drops, whether they `pressed` the button or are cursed to. */
static void add_drops(struct drops *drops, struct world *world, int index, bool pressed)
{
    const struct player *player = &world->players[index];
    int down = world_bombs_down(world, index);
    struct point at = player_tile(player);

    if (player->state == PLAYER_GHOST && down == 0 && revenge_landing(world, at, &at))
        add_drop(drops, world, index, at);
    if (!player_can_act(player) || down >= player->bombs)
        return;
    if (!(world_tile(world, at)->flags & TILE_BOMB))
        add_drop(drops, world, index, at);
    else if (pressed && player->carried[ITEM_LINE])
        add_line(drops, world, index, player->bombs - down);
}

static int count_at(const struct point *points, int count, struct point at)
{
    int found = 0;

    for (int i = 0; i < count; i++)
        found += point_equal(points[i], at);
    return found;
}

void bombs_apply_commands(struct world *world, const struct command *commands,
                          struct events *events)
{
    struct drops drops;

    drops.count = 0;
    /* A new cause of drops must also be known to does_anyone_act(), in world_step.c. */
    for (int i = 0; i < world->player_count; i++)
        if (commands[i].bomb || world->players[i].curse == CURSE_DROPPING)
            add_drops(&drops, world, i, commands[i].bomb);
    /* Drops that compete for room or for a tile all fail, so that no seat is favoured. */
    if (!bombs_have_room(world, drops.count))
        return;
    for (const struct bomb *bomb = drops.bombs; bomb < drops.bombs + drops.count; bomb++)
        if (count_at(drops.sites, drops.count, bomb->at) == 1)
            bomb_place(world, *bomb, player_tile(&world->players[bomb->owner]), events);
}

/* Which way a bomb goes in this tick, if any. */
static enum direction slide_direction(const struct world *world, const struct bomb *bomb)
{
    if (bomb->slide)
        return world->tick % KICK_PACE == 0 && !bomb_is_flying(bomb) ? bomb->slide : DIR_NONE;
    if (world->tick % (BELT_PACE * SUBCELLS) == 0)
        return tile_belt(world_tile(world, bomb->at));
    return DIR_NONE;
}

/* Stops a bomb, or turns a kicked rubber one round if there is room behind it. */
static void halt(const struct world *world, struct bomb *bomb, struct events *events)
{
    enum direction back = direction_reverse(bomb->slide);
    bool rebounds =
        bomb->rubber && back && tile_is_open(world_tile(world, point_move(bomb->at, back, 1)));

    bomb->slide = rebounds ? back : DIR_NONE;
    if (rebounds)
        events_add(events, (struct event){EVENT_BOUNCE, bomb->owner, .at = bomb->at});
}

static void slide_onto(struct world *world, struct bomb *bomb, struct point to,
                       struct events *events)
{
    enum direction dir = direction_towards(bomb->at, to);

    world->tiles[bomb->at.y][bomb->at.x].flags &= ~TILE_BOMB;
    bomb->at = to;
    world->tiles[to.y][to.x].flags |= TILE_BOMB;
    if (world->tiles[to.y][to.x].floor != FLOOR_SPRING)
        return;
    flight_launch_bomb(world, bomb, dir, SPRING_TILES);
    events_add(events, (struct event){EVENT_THROW, bomb->owner, .at = bomb->at, .from = to});
}

void bombs_move(struct world *world, struct events *events)
{
    struct bomb *movers[MAX_BOMBS];
    struct point targets[MAX_BOMBS];
    int count = 0;

    for (struct bomb *bomb = world->bombs; bomb < world->bombs + world->bomb_count; bomb++) {
        enum direction dir = slide_direction(world, bomb);

        if (!dir)
            continue;
        targets[count] = point_move(bomb->at, dir, 1);
        if (bomb_fits(world, targets[count]))
            movers[count++] = bomb;
        else
            halt(world, bomb, events);
    }
    /* Those that meet stop before any moves, so that their order does not matter. */
    for (int i = 0; i < count; i++)
        if (count_at(targets, count, targets[i]) > 1)
            halt(world, movers[i], events);
    for (int i = 0; i < count; i++)
        if (count_at(targets, count, targets[i]) == 1)
            slide_onto(world, movers[i], targets[i], events);
    flight_step_bombs(world, events);
}
