#include "game/bot/context.h"

#include <limits.h>

#include "game/arena/bomb.h"
#include "game/arena/movement.h"
#include "game/arena/visibility.h"

enum {
    COMPANY = 7, /* tiles of walking within which players matter to each other */
    CLOSE_BY = 3,
};

int mind_whim(const struct mind *mind, struct point tile, int limit)
{
    struct rng dice = {mind->bot->whim + (uint64_t)(tile.y * MAP_MAX_WIDTH + tile.x)};

    return rng_below(&dice, limit);
}

int mind_nearest(const struct mind *mind, struct point tile, unsigned among)
{
    int nearest = NOBODY;
    int least = INT_MAX;

    FOR_EACH_PLAYER (i, among) {
        const struct player *player = &mind->world.players[i];
        struct point at = player_tile(player);
        int distance = point_distance(at, tile) * 16 + mind_whim(mind, at, 16);

        if (player->state == PLAYER_ALIVE && distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

static bool has_noticed(const struct mind *mind, const struct bomb *bomb)
{
    /* To kick an unseen bomb by accident would be no human failing, only a silly one. */
    bool underfoot =
        mind->me->carried[ITEM_KICK] && point_distance(bomb->at, player_tile(mind->me)) == 1;
    /* One keeps an eye on a teammate, or two bombs dropped together would shut one of them in. */
    bool ours = bomb->owner == mind->seat || players_have(mind->mates, bomb->owner);

    return ours || underfoot || mind->world.tick - bomb->born >= mind->skill->reaction;
}

static void overlook_new_bombs(struct mind *mind)
{
    mind->startled = false;
    for (int i = mind->world.bomb_count - 1; i >= 0; i--) {
        struct bomb *bomb = &mind->world.bombs[i];

        if (has_noticed(mind, bomb))
            continue;
        mind->startled |= point_distance(bomb->at, player_tile(mind->me)) <= CLOSE_BY;
        bomb_remove(&mind->world, bomb);
    }
}

static struct point nearest_bush(const struct mind *mind, struct point to)
{
    struct tileset bushes = mind->layout.terrain.bushes;
    struct point nearest = to;
    int least = INT_MAX;

    for (struct point bush; tileset_take(&bushes, &bush);) {
        int distance = point_distance(bush, to) * 16 + mind_whim(mind, bush, 16);

        if (distance < least) {
            nearest = bush;
            least = distance;
        }
    }
    return nearest;
}

/* Someone who has vanished is taken to be in the bush nearest to where they last were. */
static void guess_at_the_hidden(struct mind *mind)
{
    FOR_EACH_PLAYER (i, mind->foes) {
        struct player *player = &mind->world.players[i];
        struct point *seen = &mind->bot->last_seen[i];

        if (player->state == PLAYER_UNSEEN) {
            player->state = PLAYER_ALIVE;
            player->body = walker_at(nearest_bush(mind, seen->x < 0 ? player->home : *seen));
        }
        *seen = player_tile(player);
    }
}

/* Where belts would have taken a bomb by the time it went off, with nothing in their way. */
static struct point after_belts(const struct world *world, struct point tile)
{
    int pace = BELT_PACE * SUBCELLS;

    for (int hops = (world->tick % pace + 1 + world->rules.fuse) / pace; hops > 0; hops--) {
        struct point next = point_move(tile, tile_belt(world_tile(world, tile)), 1);

        if (point_equal(next, tile) || world_tile(world, next)->flags & TILE_SOLID)
            break;
        tile = next;
    }
    return tile;
}

struct tileset mind_cross(const struct mind *mind, struct point tile)
{
    return layout_cross(&mind->layout, &mind->layout.terrain.crates,
                        after_belts(&mind->world, tile), mind->me->range);
}

static unsigned find_company(const struct mind *mind)
{
    const struct tileset *blocked = &forecast_at(&mind->forecast, FORECAST_TICKS)->blocked;
    struct point here = player_tile(mind->me);
    struct tileset around = tileset_or(tileset_of(here), tileset_neighbours(tileset_of(here)));
    unsigned near = 0;

    for (int steps = 1; steps < COMPANY; steps++)
        around = tileset_or(around, tileset_neighbours(tileset_minus(around, *blocked)));
    around = tileset_or(around, mind_cross(mind, here));
    FOR_EACH_PLAYER (i, mind->mates | mind->foes) {
        const struct player *player = &mind->world.players[i];

        if (player->state == PLAYER_ALIVE && tileset_has(&around, player_tile(player)))
            near |= 1U << i;
    }
    return near;
}

void mind_read_layout(const struct mind *mind, struct layout *layout, const struct world *world)
{
    layout_read(layout, world);
    layout_fear_remotes(layout, mind->foes, REMOTE_GRACE);
    layout_fear_remotes(layout, ~mind->foes, world->rules.fuse);
}

void mind_open(struct mind *mind, struct bot *bot, const struct world *world)
{
    unsigned self = 1U << bot->seat;

    world_sight(&mind->world, world, self);
    mind->bot = bot;
    mind->skill = &skills[bot->level];
    mind->seat = bot->seat;
    mind->me = &mind->world.players[bot->seat];
    mind->mates = world_side(&mind->world, bot->seat) & ~self;
    mind->foes = ((1U << mind->world.player_count) - 1) & ~mind->mates & ~self;
    overlook_new_bombs(mind);
    mind_read_layout(mind, &mind->layout, &mind->world);
    guess_at_the_hidden(mind);
    forecast_make(&mind->forecast, &mind->layout);
    mind->near = find_company(mind);
}

struct command command_to_step(const struct player *player, enum direction dir)
{
    /* A curse with one tick left is gone by the time the order is taken. */
    bool reversed = player->curse == CURSE_REVERSED && player->curse_ticks > 1;

    return (struct command){.steer = STEER_STEP, .dir = reversed ? direction_reverse(dir) : dir};
}

bool player_is_armed(const struct world *world, int player)
{
    return world->players[player].state == PLAYER_ALIVE &&
           world_bombs_down(world, player) < world->players[player].bombs;
}
