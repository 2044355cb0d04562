/* builtin:easy walks to the nearest block or bonus, bombs it and dodges. It plans nothing. */
#include "base/rng.h"
#include "jam/bot/builtin.h"
#include "jam/bot/forecast.h"

/* How often it follows its goal (otherwise it takes a random safe step), and bombs a rival. */
enum { ALERT_PERCENT = 70, ATTACK_PERCENT = 15 };

struct context {
    const struct jam_game *game;
    int id, cell;
    struct jam_set rivals;
    struct jam_forecast forecast;
    struct rng rng;
};

static bool can_bomb_and_run(const struct context *context)
{
    const struct jam_player *player = &context->game->players[context->id];
    struct jam_forecast forecast;
    struct jam_fire fire;

    if (player->bombs_left == 0 || player->respawning > 0 ||
        jam_set_has(&context->forecast.threatened, context->cell))
        return false;

    struct jam_game next = *context->game;

    jam_step_board(&next, &fire);
    jam_step_player(&next, &fire, context->id, JAM_BOMB);
    jam_forecast(&forecast, &next);
    return !jam_forecast_death(&forecast, 0, jam_set_of(context->cell), context->rivals);
}

/* Whether it can go to `cell`, which is its own or next to it, and live. */
static bool is_safe(const struct context *context, int cell)
{
    const struct jam_forecast *forecast = &context->forecast;

    if (cell != context->cell && (cell == JAM_NOWHERE || !jam_set_has(&forecast->open[0], cell) ||
                                  jam_set_has(&context->rivals, cell)))
        return false;
    return !jam_forecast_death(forecast, 1, jam_set_of(cell), context->rivals);
}

/* The first safe action, in a random order, that ends in `cells`; else JAM_NO_ACTION. */
static enum jam_action step_into(struct context *context, struct jam_set cells)
{
    int first = rng_below(&context->rng, JAM_BOMB);

    for (int i = 0; i < JAM_BOMB; i++) {
        enum jam_action action = (first + i) % JAM_BOMB;
        int cell = jam_neighbour(context->cell, action);

        if (cell != JAM_NOWHERE && jam_set_has(&cells, cell) && is_safe(context, cell))
            return action;
    }
    return JAM_NO_ACTION;
}

/* Searches outwards from `goals` until the search is one step from the bot. */
static enum jam_action head_for(struct context *context, struct jam_set goals)
{
    struct jam_set open = jam_set_minus(jam_walkable(context->game), context->rivals);
    struct jam_set near = jam_set_spread(jam_set_of(context->cell), open);

    if (jam_set_has(&goals, context->cell) && is_safe(context, context->cell))
        return JAM_STAY;
    goals = jam_set_and(goals, open);
    while (!jam_set_any(jam_set_and(goals, near))) {
        struct jam_set wider = jam_set_spread(goals, open);

        if (!jam_set_any(jam_set_minus(wider, goals)))
            return JAM_NO_ACTION;
        goals = wider;
    }
    return step_into(context, goals);
}

static struct jam_set choose_goals(const struct context *context)
{
    const struct jam_game *game = context->game;
    struct jam_set safe = jam_set_not(context->forecast.threatened);

    if (jam_set_has(&context->forecast.threatened, context->cell))
        return safe;
    if (game->countdown == 0)
        return jam_set_of(JAM_LAST_CELL);
    return jam_set_and(
        jam_set_or(jam_set_spread(context->forecast.blocks, safe), game->bonuses.cells), safe);
}

enum jam_action jam_easy_choose(const struct jam_game *game, int id)
{
    const struct jam_set everywhere = jam_set_not((struct jam_set){0});
    struct context context;

    context.game = game;
    context.id = id;
    context.cell = game->players[id].cell;
    context.rivals = jam_rival_cells(game, id);
    context.rng.state = rng_mix(game->blocks.bits[1] + (uint64_t)game->tick, context.cell);
    jam_forecast(&context.forecast, game);

    struct jam_set near = jam_set_spread(jam_set_of(context.cell), everywhere);
    bool alert = rng_chance(&context.rng, ALERT_PERCENT);
    bool wants_bomb = jam_set_any(jam_set_and(near, context.forecast.blocks)) ||
                      (jam_set_any(jam_set_and(near, context.rivals)) &&
                       rng_chance(&context.rng, ATTACK_PERCENT));
    enum jam_action action = JAM_NO_ACTION;

    if (alert && wants_bomb && can_bomb_and_run(&context))
        return JAM_BOMB;
    if (alert)
        action = head_for(&context, choose_goals(&context));
    if (action == JAM_NO_ACTION)
        action = step_into(&context, everywhere);
    return action == JAM_NO_ACTION ? JAM_STAY : action;
}
