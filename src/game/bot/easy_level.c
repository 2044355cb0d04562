#include "game/bot/easy_level.h"

#include "game/bot/bombing.h"
#include "game/bot/move.h"
#include "game/bot/reach.h"

enum {
    BOMB_PERCENT = 15,
    LOITER_PERCENT = 75, /* chance of waiting beside a crate or a foe */
    SIGHT = 6,           /* tiles that it will walk for a power-up or a chase */
    ONE_BOMB_TICKS = 40 * TICKS_PER_SECOND,
    FAR = MAP_MAX_WIDTH + MAP_MAX_HEIGHT,
};

/* The simplified world that the easy level works from. */
struct view {
    struct bot_context *context;
    struct point here;
    struct tile_set
        barred; /* solid, burning, or a portal or a spring, which it does not understand */
    struct tile_set danger;
    struct tile_set foes;
};

/* One of the ways that lead onto `tiles`, at random; DIR_NONE if there is none. */
static enum direction way_onto(const struct view *view, struct tile_set tiles)
{
    enum direction way = DIR_NONE;
    int found = 0;

    for (int dir = DIR_UP; dir < DIR_COUNT; dir++)
        if (tile_set_meets(tile_set_move(tile_set_of(view->here), dir), tiles) &&
            rng_below(&view->context->bot->rng, ++found) == 0)
            way = dir;
    return way;
}

/* Breadth first, back from `targets`: the first step of a shortest path, or DIR_NONE. */
static enum direction way_to(const struct view *view, struct tile_set targets,
                             struct tile_set barred, int most)
{
    struct tile_set reached = tile_set_minus(targets, barred);

    for (int steps = 0; steps < most; steps++) {
        struct tile_set around = tile_set_neighbours(reached);

        if (tile_set_has(&around, view->here))
            return way_onto(view, reached);
        reached = tile_set_or(reached, tile_set_minus(around, barred));
    }
    return DIR_NONE;
}

static enum direction way_out(const struct view *view, struct tile_set danger, int most)
{
    return way_to(view, tile_set_minus(tile_set_everywhere(), danger), view->barred, most);
}

static enum direction safe_way_to(const struct view *view, struct tile_set targets, int most)
{
    return way_to(view, targets, tile_set_or(view->barred, view->danger), most);
}

static bool evade(const struct view *view, struct move *move)
{
    if (!tile_set_has(&view->danger, view->here))
        return false;
    move->dir = way_out(view, view->danger, FAR);
    return true;
}

/* At first it uses one bomb at a time. Later it uses all, so that no round drags on. */
static bool may_drop_bomb(const struct bot_context *context)
{
    return player_is_armed(&context->world, context->seat) &&
           (context->world.tick >= ONE_BOMB_TICKS ||
            world_bombs_down(&context->world, context->seat) == 0);
}

static bool bomb(const struct view *view, struct move *move)
{
    const struct bot_context *context = view->context;
    const struct tile_set *crates = &context->bitboards.terrain.crates;
    struct tile_set beside = tile_set_neighbours(tile_set_of(view->here));
    struct tile_set cross = context_cross(context, view->here);
    int time_to_run = context->world.rules.fuse / mover_of(context->me).stride - 1;

    if (!may_drop_bomb(context) || !(tile_set_meets(beside, *crates) ||
                                     tile_set_meets(tile_set_or(beside, cross), view->foes)))
        return false;

    enum direction escape = way_out(view, tile_set_or(view->danger, cross), time_to_run);

    if (!escape)
        return false;
    if (!rng_chance(&context->bot->rng, BOMB_PERCENT))
        return rng_chance(&context->bot->rng, LOITER_PERCENT);
    move->bomb = true;
    move->dir = escape;
    return true;
}

static bool collect(const struct view *view, struct move *move)
{
    const struct world *world = &view->context->world;
    struct tile_set prizes = view->context->bitboards.terrain.items;

    if (contest_crown_is_loose(world))
        tile_set_add(&prizes, world->contest.crown);
    move->dir = safe_way_to(view, prizes, SIGHT);
    return move->dir != DIR_NONE;
}

/* It heads for a distant foe as if there were no crates, and so comes to dig towards them. */
static bool chase(const struct view *view, struct move *move)
{
    const struct tile_set *crates = &view->context->bitboards.terrain.crates;
    struct tile_set barred = tile_set_minus(tile_set_or(view->barred, view->danger), *crates);

    move->dir = safe_way_to(view, view->foes, SIGHT);
    if (move->dir)
        return true;
    move->dir = way_to(view, view->foes, barred, FAR);
    return move->dir && move->dir != direction_reverse(view->context->bot->heading) &&
           !tile_set_has(crates, point_move(view->here, move->dir, 1));
}

/* It keeps walking, and turns back only in a dead end. */
static bool wander(const struct view *view, struct move *move)
{
    struct tile_set open =
        tile_set_minus(tile_set_everywhere(), tile_set_or(view->barred, view->danger));
    enum direction back = direction_reverse(view->context->bot->heading);

    move->dir = way_onto(view, tile_set_minus(open, tile_set_move(tile_set_of(view->here), back)));
    return true;
}

static struct view make_view(struct bot_context *context)
{
    const struct forecast_tick *now = forecast_at(&context->forecast, 0);
    struct view view = {
        .context = context,
        .here = player_tile(context->me),
        .barred =
            tile_set_or(tile_set_or(now->blocked, now->deadly), context->bitboards.terrain.springs),
        .danger = context->forecast.doomed,
    };

    for (int i = 0; i < BITBOARDS_PORTALS; i++)
        view.barred = tile_set_or(view.barred, context->bitboards.terrain.portals[i]);
    FOR_EACH_PLAYER (i, context->foes)
        if (player_stands(&context->world.players[i]))
            tile_set_add(&view.foes, player_tile(&context->world.players[i]));
    return view;
}

struct decision easy_decide(struct bot_context *context)
{
    static bool (*const priorities[])(const struct view *, struct move *) = {evade, bomb, collect,
                                                                             chase, wander};
    struct view view = make_view(context);
    struct move move = {.detonate = should_detonate(context)};

    for (int i = 0; !priorities[i](&view, &move); i++)
        continue;
    context->bot->heading = move.dir;
    return (struct decision){move_command(context->me, move),
                             .ticks =
                                 move.dir ? mover_of(context->me).stride : context->skill->pause};
}
