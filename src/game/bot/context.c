#include "game/bot/context.h"

#include <limits.h>

#include "game/arena/bomb.h"
#include "game/arena/movement.h"
#include "game/arena/visibility.h"

enum {
    NEAR_STEPS = 7, /* tiles of walking within which players matter to each other */
    CLOSE_BY = 3,
};

int context_tie_break(const struct bot_context *context, struct point tile, int limit)
{
    struct rng rng = {context->bot->tie_break_seed + (uint64_t)(tile.y * MAP_MAX_WIDTH + tile.x)};

    return rng_below(&rng, limit);
}

int context_nearest(const struct bot_context *context, struct point tile, unsigned among)
{
    int nearest = NOBODY;
    int least = INT_MAX;

    FOR_EACH_PLAYER (i, among) {
        const struct player *player = &context->world.players[i];
        struct point at = player_tile(player);
        int distance = point_distance(at, tile) * 16 + context_tie_break(context, at, 16);

        if (player->state == PLAYER_ALIVE && distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

static bool has_noticed(const struct bot_context *context, const struct bomb *bomb)
{
    /*
     * A bomb that the bot could kick is always noticed: kicking one by accident would look silly.
     */
    bool kickable =
        context->me->carried[ITEM_KICK] && point_distance(bomb->at, player_tile(context->me)) == 1;
    /* A teammate's bomb is noticed at once, or two dropped together could trap one of them. */
    bool ours = bomb->owner == context->seat || players_have(context->mates, bomb->owner);

    return ours || kickable || context->world.tick - bomb->born >= context->skill->reaction;
}

static void remove_unnoticed_bombs(struct bot_context *context)
{
    context->unnoticed_bomb_near = false;
    for (int i = context->world.bomb_count - 1; i >= 0; i--) {
        struct bomb *bomb = &context->world.bombs[i];

        if (has_noticed(context, bomb))
            continue;
        context->unnoticed_bomb_near |=
            point_distance(bomb->at, player_tile(context->me)) <= CLOSE_BY;
        bomb_remove(&context->world, bomb);
    }
}

static struct point nearest_bush(const struct bot_context *context, struct point to)
{
    struct tile_set bushes = context->bitboards.terrain.bushes;
    struct point nearest = to;
    int least = INT_MAX;

    for (struct point bush; tile_set_take(&bushes, &bush);) {
        int distance = point_distance(bush, to) * 16 + context_tie_break(context, bush, 16);

        if (distance < least) {
            nearest = bush;
            least = distance;
        }
    }
    return nearest;
}

/* Someone who has vanished is taken to be in the bush nearest to where they last were. */
static void place_hidden_foes(struct bot_context *context)
{
    FOR_EACH_PLAYER (i, context->foes) {
        struct player *player = &context->world.players[i];
        struct point *seen = &context->bot->last_seen[i];

        if (player->state == PLAYER_UNSEEN) {
            player->state = PLAYER_ALIVE;
            player->body = walker_at(nearest_bush(context, seen->x < 0 ? player->home : *seen));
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

struct tile_set context_cross(const struct bot_context *context, struct point tile)
{
    return bitboards_cross(&context->bitboards, &context->bitboards.terrain.crates,
                           after_belts(&context->world, tile), context->me->range,
                           context->me->carried[ITEM_SPIKE]);
}

static unsigned find_near_players(const struct bot_context *context)
{
    const struct tile_set *blocked = &forecast_at(&context->forecast, FORECAST_TICKS)->blocked;
    struct point here = player_tile(context->me);
    struct tile_set around = tile_set_or(tile_set_of(here), tile_set_neighbours(tile_set_of(here)));
    unsigned near = 0;

    for (int steps = 1; steps < NEAR_STEPS; steps++)
        around = tile_set_or(around, tile_set_neighbours(tile_set_minus(around, *blocked)));
    around = tile_set_or(around, context_cross(context, here));
    FOR_EACH_PLAYER (i, context->mates | context->foes) {
        const struct player *player = &context->world.players[i];

        if (player->state == PLAYER_ALIVE && tile_set_has(&around, player_tile(player)))
            near |= 1U << i;
    }
    return near;
}

void context_read_bitboards(const struct bot_context *context, struct bitboards *bitboards,
                            const struct world *world)
{
    bitboards_read(bitboards, world);
    bitboards_arm_remotes(bitboards, context->foes, REMOTE_GRACE_TICKS);
    bitboards_arm_remotes(bitboards, ~context->foes, world->rules.fuse);
}

static void read_paint(struct bot_context *context)
{
    const struct world *world = &context->world;

    context->unpainted = context->foes_paint = (struct tile_set){0};
    for (int y = 0; world->objective == OBJECTIVE_PAINT && y < world->height; y++) {
        for (int x = 0; x < world->width; x++) {
            int painter = contest_painter(world, point_at(x, y));

            if (painter == NOBODY)
                tile_set_add(&context->unpainted, point_at(x, y));
            else if (players_have(context->foes, painter))
                tile_set_add(&context->foes_paint, point_at(x, y));
        }
    }
}

void context_open(struct bot_context *context, struct bot *bot, const struct world *world)
{
    unsigned self = 1U << bot->seat;

    world_visible(&context->world, world, self);
    context->bot = bot;
    context->skill = &skills[bot->level];
    context->seat = bot->seat;
    context->me = &context->world.players[bot->seat];
    context->mates = world_side(&context->world, bot->seat) & ~self;
    context->foes = ((1U << context->world.player_count) - 1) & ~context->mates & ~self;
    remove_unnoticed_bombs(context);
    context_read_bitboards(context, &context->bitboards, &context->world);
    place_hidden_foes(context);
    read_paint(context);
    forecast_make(&context->forecast, &context->bitboards);
    context->near = find_near_players(context);
}

struct command command_to_step(const struct player *player, enum direction dir)
{
    /* A curse with one tick left is gone by the time the command is applied. */
    bool reversed = player->curse == CURSE_REVERSED && player->curse_ticks > 1;

    return (struct command){.steer = STEER_STEP, .dir = reversed ? direction_reverse(dir) : dir};
}

bool player_is_armed(const struct world *world, int player)
{
    return world->players[player].state == PLAYER_ALIVE &&
           world_bombs_down(world, player) < world->players[player].bombs;
}
