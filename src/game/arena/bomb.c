#include "game/arena/bomb.h"

#include "game/arena/revenge.h"

struct bomb *bomb_find(struct world *world, struct point at)
{
    for (int i = 0; i < world->bomb_count; i++)
        if (point_equal(world->bombs[i].at, at))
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
    world->tiles[bomb->at.y][bomb->at.x].flags &= ~TILE_BOMB;
    *bomb = world->bombs[--world->bomb_count];
}

/* Makes the bomb that a player would put down now. False if they cannot. */
static bool make_bomb(const struct world *world, int index, struct bomb *bomb)
{
    const struct player *player = &world->players[index];
    int down = world_bombs_down(world, index);
    int fuse = world->rules.fuse;

    *bomb = (struct bomb){.at = player_tile(player), .born = world->tick, .owner = index};
    if (player->curse == CURSE_SHORT_FUSE) {
        fuse = min_int(fuse, SHORT_FUSE);
    } else if (player->carried[ITEM_REMOTE]) {
        fuse = REMOTE_FUSE;
        bomb->remote = true;
    }
    bomb->due = world->tick + fuse;
    if (player->state == PLAYER_GHOST) {
        bomb->range = LOB_RANGE;
        return down == 0 && revenge_landing(world, player_tile(player), &bomb->at);
    }
    bomb->range = player->range;
    return player->state == PLAYER_ALIVE && down < player->bombs &&
           !(world_tile(world, bomb->at)->flags & TILE_BOMB);
}

static int count_at(const struct point *points, int count, struct point at)
{
    int found = 0;

    for (int i = 0; i < count; i++)
        found += point_equal(points[i], at);
    return found;
}

static void detonate_oldest(struct world *world, int player)
{
    struct bomb *oldest = NULL;

    for (struct bomb *bomb = world->bombs; bomb < world->bombs + world->bomb_count; bomb++)
        if (bomb->owner == player && bomb->remote && (!oldest || bomb->born < oldest->born))
            oldest = bomb;
    if (oldest)
        oldest->due = world->tick;
}

void bombs_apply_commands(struct world *world, const struct command *commands,
                          struct events *events)
{
    struct bomb drops[MAX_PLAYERS];
    struct point sites[MAX_PLAYERS];
    int count = 0;

    for (int i = 0; i < world->player_count; i++) {
        const struct player *player = &world->players[i];

        if (commands[i].detonate && player->state == PLAYER_ALIVE)
            detonate_oldest(world, i);
        if ((commands[i].bomb || player->curse == CURSE_DROPPING) &&
            make_bomb(world, i, &drops[count])) {
            sites[count] = drops[count].at;
            count++;
        }
    }
    /* Drops that compete for room or for a tile all fail, so that no seat is favoured. */
    if (!bombs_have_room(world, count))
        return;
    for (int i = 0; i < count; i++)
        if (count_at(sites, count, sites[i]) == 1)
            bomb_place(world, drops[i], player_tile(&world->players[drops[i].owner]), events);
}

/* Which way a bomb goes in this tick, if any. */
static enum direction slide_direction(const struct world *world, const struct bomb *bomb)
{
    if (bomb->slide)
        return world->tick % KICK_PACE == 0 ? bomb->slide : DIR_NONE;
    if (world->tick % (BELT_PACE * SUBCELLS) == 0)
        return tile_belt(world_tile(world, bomb->at));
    return DIR_NONE;
}

static bool can_slide_onto(const struct world *world, struct point at)
{
    return !(world_tile(world, at)->flags & (TILE_SOLID | TILE_BOMB)) &&
           !world_is_occupied(world, at) && !monsters_overlap(world, at);
}

void bombs_slide(struct world *world)
{
    struct bomb *movers[MAX_BOMBS];
    struct point targets[MAX_BOMBS];
    int count = 0;

    for (struct bomb *bomb = world->bombs; bomb < world->bombs + world->bomb_count; bomb++) {
        enum direction dir = slide_direction(world, bomb);

        if (!dir)
            continue;
        targets[count] = point_move(bomb->at, dir, 1);
        if (can_slide_onto(world, targets[count]))
            movers[count++] = bomb;
        else
            bomb->slide = DIR_NONE;
    }
    for (int i = 0; i < count; i++) {
        struct bomb *bomb = movers[i];

        if (count_at(targets, count, targets[i]) > 1) {
            bomb->slide = DIR_NONE;
            continue;
        }
        world->tiles[bomb->at.y][bomb->at.x].flags &= ~TILE_BOMB;
        bomb->at = targets[i];
        world->tiles[bomb->at.y][bomb->at.x].flags |= TILE_BOMB;
    }
}
