#include "game/bot/easy_level.h"

#include "game/bot/detonate.h"
#include "game/bot/move.h"
#include "game/bot/reach.h"

enum {
    BOMB_PERCENT = 15,
    LOITER_PERCENT = 75, /* beside a crate or a foe, making up its mind */
    SIGHT = 6,           /* tiles that it will walk for a power-up or a chase */
    WARMED_UP = 40 * TICKS_PER_SECOND,
    FAR = MAP_MAX_WIDTH + MAP_MAX_HEIGHT,
};

/* The world as a beginner sees it. */
struct view {
    struct mind *mind;
    struct point here;
    struct tileset barred; /* solid, burning, or a portal, which it does not understand */
    struct tileset danger;
    struct tileset foes;
};

/* One of the ways that lead onto `tiles`, at random; DIR_NONE if there is none. */
static enum direction way_onto(const struct view *view, struct tileset tiles)
{
    enum direction way = DIR_NONE;
    int found = 0;

    for (int dir = DIR_UP; dir < DIR_COUNT; dir++)
        if (tileset_meets(tileset_move(tileset_of(view->here), dir), tiles) &&
            rng_below(&view->mind->bot->dice, ++found) == 0)
            way = dir;
    return way;
}

/* Breadth first, back from `targets`: the first step of a shortest path, or DIR_NONE. */
static enum direction way_to(const struct view *view, struct tileset targets, struct tileset barred,
                             int most)
{
    struct tileset reached = tileset_minus(targets, barred);

    for (int steps = 0; steps < most; steps++) {
        struct tileset around = tileset_neighbours(reached);

        if (tileset_has(&around, view->here))
            return way_onto(view, reached);
        reached = tileset_or(reached, tileset_minus(around, barred));
    }
    return DIR_NONE;
}

static enum direction way_out(const struct view *view, struct tileset danger, int most)
{
    return way_to(view, tileset_minus(tileset_everywhere(), danger), view->barred, most);
}

static enum direction safe_way_to(const struct view *view, struct tileset targets, int most)
{
    return way_to(view, targets, tileset_or(view->barred, view->danger), most);
}

static bool evade(const struct view *view, struct move *move)
{
    if (!tileset_has(&view->danger, view->here))
        return false;
    move->dir = way_out(view, view->danger, FAR);
    return true;
}

/* At first it uses one at a time. Later it overreaches, so that no round drags on. */
static bool dares_another_bomb(const struct mind *mind)
{
    return player_is_armed(&mind->world, mind->seat) &&
           (mind->world.tick >= WARMED_UP || world_bombs_down(&mind->world, mind->seat) == 0);
}

static bool bomb(const struct view *view, struct move *move)
{
    const struct mind *mind = view->mind;
    const struct tileset *crates = &mind->layout.terrain.crates;
    struct tileset beside = tileset_neighbours(tileset_of(view->here));
    struct tileset cross = mind_cross(mind, view->here);
    int time_to_run = mind->world.rules.fuse / runner_of(mind->me).stride - 1;

    if (!dares_another_bomb(mind) ||
        !(tileset_meets(beside, *crates) || tileset_meets(tileset_or(beside, cross), view->foes)))
        return false;

    enum direction escape = way_out(view, tileset_or(view->danger, cross), time_to_run);

    if (!escape)
        return false;
    if (!rng_chance(&mind->bot->dice, BOMB_PERCENT))
        return rng_chance(&mind->bot->dice, LOITER_PERCENT);
    move->bomb = true;
    move->dir = escape;
    return true;
}

static bool collect(const struct view *view, struct move *move)
{
    move->dir = safe_way_to(view, view->mind->layout.terrain.items, SIGHT);
    return move->dir != DIR_NONE;
}

/* It heads for a distant foe as if there were no crates, and so comes to dig towards them. */
static bool chase(const struct view *view, struct move *move)
{
    const struct tileset *crates = &view->mind->layout.terrain.crates;
    struct tileset barred = tileset_minus(tileset_or(view->barred, view->danger), *crates);

    move->dir = safe_way_to(view, view->foes, SIGHT);
    if (move->dir)
        return true;
    move->dir = way_to(view, view->foes, barred, FAR);
    return move->dir && move->dir != direction_reverse(view->mind->bot->heading) &&
           !tileset_has(crates, point_move(view->here, move->dir, 1));
}

/* It strolls on, and turns back only in a dead end. */
static bool wander(const struct view *view, struct move *move)
{
    struct tileset open =
        tileset_minus(tileset_everywhere(), tileset_or(view->barred, view->danger));
    enum direction back = direction_reverse(view->mind->bot->heading);

    move->dir = way_onto(view, tileset_minus(open, tileset_move(tileset_of(view->here), back)));
    return true;
}

static struct view look(struct mind *mind)
{
    const struct moment *now = forecast_at(&mind->forecast, 0);
    struct view view = {
        .mind = mind,
        .here = player_tile(mind->me),
        .barred = tileset_or(now->blocked, now->deadly),
        .danger = mind->forecast.doomed,
    };

    for (int i = 0; i < LAYOUT_PORTALS; i++)
        view.barred = tileset_or(view.barred, mind->layout.terrain.portals[i]);
    FOR_EACH_PLAYER (i, mind->foes)
        if (player_stands(&mind->world.players[i]))
            tileset_add(&view.foes, player_tile(&mind->world.players[i]));
    return view;
}

struct decision easy_decide(struct mind *mind)
{
    static bool (*const priorities[])(const struct view *, struct move *) = {evade, bomb, collect,
                                                                             chase, wander};
    struct view view = look(mind);
    struct move move = {.detonate = remote_is_ripe(mind)};

    for (int i = 0; !priorities[i](&view, &move); i++)
        continue;
    mind->bot->heading = move.dir;
    return (struct decision){move_command(mind->me, move),
                             move.dir ? runner_of(mind->me).stride : mind->skill->pause};
}
