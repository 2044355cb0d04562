#include "game/arena/kick_push.h"

#include "game/arena/bomb.h"

bool push_is_possible(const struct world *world, const struct player *player, struct point at,
                      enum direction dir)
{
    const struct tile *tile = world_tile(world, at);
    bool is_bomb = tile->flags & TILE_BOMB;

    if (is_bomb ? !player->carried[ITEM_KICK] : tile_block(tile) != BLOCK_BOX)
        return false;

    const struct tile *behind = world_tile(world, point_move(at, dir, 1));

    return is_bomb ? tile_is_open(behind) : tile_is_bare(behind);
}

static struct point target_of(const struct push *push)
{
    return point_move(push->at, push->dir, 1);
}

/* One thing pushed two ways, or two things pushed onto one tile. */
static bool is_contradicted(const struct pushes *pushes, const struct push *push)
{
    for (int i = 0; i < pushes->count; i++) {
        const struct push *other = &pushes->list[i];

        if (point_equal(other->at, push->at) != point_equal(target_of(other), target_of(push)))
            return true;
    }
    return false;
}

static bool is_overlapped(const struct world *world, struct point tile)
{
    for (int i = 0; i < world->player_count; i++)
        if (player_is_here(&world->players[i]) && body_overlaps(world->players[i].body.at, tile))
            return true;
    return monsters_overlap(world, tile);
}

static void push_box(struct world *world, const struct push *push, struct events *events)
{
    struct point to = target_of(push);

    if (!tile_is_bare(world_tile(world, to)) || is_overlapped(world, to))
        return;
    world->tiles[push->at.y][push->at.x].flags = BLOCK_NONE;
    world->tiles[to.y][to.x].flags = BLOCK_BOX;
    events_add(events, (struct event){EVENT_PUSH, push->player, .at = to, .from = push->at});
}

static void kick(struct bomb *bomb, const struct push *push, struct events *events)
{
    if (bomb->slide == push->dir)
        return;
    bomb->slide = push->dir;
    events_add(events, (struct event){EVENT_KICK, push->player, .at = bomb->at});
}

void pushes_resolve(struct world *world, const struct pushes *pushes, struct events *events)
{
    for (int i = 0; i < pushes->count; i++) {
        const struct push *push = &pushes->list[i];
        struct bomb *bomb = bomb_find(world, push->at);

        if (is_contradicted(pushes, push))
            continue;
        /* This tick's fire may have taken the thing away. */
        if (bomb)
            kick(bomb, push, events);
        else if (tile_block(world_tile(world, push->at)) == BLOCK_BOX)
            push_box(world, push, events);
    }
}
