#include "game/arena/kick_push.h"

#include "game/arena/bomb.h"

bool shove_is_possible(const struct world *world, const struct player *player, struct point at,
                       enum direction dir)
{
    const struct tile *tile = world_tile(world, at);
    const struct tile *behind = world_tile(world, point_move(at, dir, 1));

    if (tile->flags & TILE_BOMB)
        return player->carried[ITEM_KICK] && !(behind->flags & (TILE_SOLID | TILE_BOMB));
    return tile_block(tile) == BLOCK_BOX && tile_is_bare(behind);
}

static struct point target_of(const struct shove *shove)
{
    return point_move(shove->at, shove->dir, 1);
}

/* One thing shoved two ways, or two things shoved onto one tile. */
static bool is_contradicted(const struct shoves *shoves, const struct shove *shove)
{
    for (int i = 0; i < shoves->count; i++) {
        const struct shove *other = &shoves->list[i];

        if (point_equal(other->at, shove->at) != point_equal(target_of(other), target_of(shove)))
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

static void push(struct world *world, const struct shove *shove, struct events *events)
{
    struct point to = target_of(shove);

    if (!tile_is_bare(world_tile(world, to)) || is_overlapped(world, to))
        return;
    world->tiles[shove->at.y][shove->at.x].flags = BLOCK_NONE;
    world->tiles[to.y][to.x].flags = BLOCK_BOX;
    events_add(events, (struct event){EVENT_PUSH, shove->player, .at = to, .from = shove->at});
}

static void kick(struct bomb *bomb, const struct shove *shove, struct events *events)
{
    if (bomb->slide == shove->dir)
        return;
    bomb->slide = shove->dir;
    events_add(events, (struct event){EVENT_KICK, shove->player, .at = bomb->at});
}

void shoves_settle(struct world *world, const struct shoves *shoves, struct events *events)
{
    for (int i = 0; i < shoves->count; i++) {
        const struct shove *shove = &shoves->list[i];
        struct bomb *bomb = bomb_find(world, shove->at);

        if (is_contradicted(shoves, shove))
            continue;
        /* This tick's fire may have taken the thing away. */
        if (bomb)
            kick(bomb, shove, events);
        else if (tile_block(world_tile(world, shove->at)) == BLOCK_BOX)
            push(world, shove, events);
    }
}
