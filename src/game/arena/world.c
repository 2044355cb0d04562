/* Queries on a world. world_begin.c lays one out, world_step.c plays it, world_hash.c hashes it. */
#include "game/arena/world.h"

void world_end(struct world *world, unsigned winners, struct events *events)
{
    world->over = true;
    world->winners = winners;
    events_add(events, (struct event){.type = EVENT_END, .player = NOBODY});
}

struct point world_portal_exit(const struct world *world, struct point at)
{
    int portal = world_tile(world, at)->floor;

    for (int y = 0; y < world->height; y++)
        for (int x = 0; x < world->width; x++)
            if (world->tiles[y][x].floor == portal && !point_equal(point_at(x, y), at))
                return point_at(x, y);
    return at;
}

unsigned world_side(const struct world *world, int player)
{
    unsigned side = 0;

    for (int i = 0; i < world->player_count; i++)
        side |= (unsigned)(world->players[i].team == world->players[player].team) << i;
    return side;
}

bool world_is_occupied(const struct world *world, struct point tile)
{
    for (int i = 0; i < world->player_count; i++)
        if (player_is_here(&world->players[i]) &&
            point_equal(player_tile(&world->players[i]), tile))
            return true;
    return false;
}

/* Ties go by place in the arena, and last of all by where each began: never by seat. */
static bool is_nearer(const struct player *a, const struct player *b, struct point to)
{
    int comparison = point_distance(a->body.at, to) - point_distance(b->body.at, to);

    if (comparison == 0)
        comparison = point_compare(a->body.at, b->body.at);
    if (comparison == 0)
        comparison = point_compare(a->home, b->home);
    return comparison < 0;
}

int world_nearest_touch(const struct world *world, struct point at, unsigned among)
{
    int nearest = NOBODY;

    for (int i = 0; i < world->player_count; i++) {
        const struct player *player = &world->players[i];

        if (among >> i & 1 && bodies_touch(player->body.at, at) &&
            (nearest == NOBODY || is_nearer(player, &world->players[nearest], at)))
            nearest = i;
    }
    return nearest;
}

int world_bombs_down(const struct world *world, int player)
{
    int count = 0;

    for (int i = 0; i < world->bomb_count; i++)
        count += world->bombs[i].owner == player;
    return count;
}
