/* builtin:easy walks to the nearest block or bonus, bombs it and dodges. It plans nothing. */
#include "base/rng.h"
#include "jam/bot/builtin.h"
#include "jam/bot/forecast.h"

/* How often it does the sensible thing; otherwise it strolls, though never into a blast. */
enum { ALERT_PERCENT = 70, SPITE_PERCENT = 15 };

struct outlook {
    const struct jam_game *game;
    int id, cell;
    struct jam_set rivals;
    struct jam_forecast forecast;
    struct rng rng;
};

static bool can_bomb_and_run(const struct outlook *outlook)
{
    const struct jam_player *player = &outlook->game->players[outlook->id];
    struct jam_forecast forecast;
    struct jam_fire fire;

    if (player->bombs_left == 0 || player->respawning > 0 ||
        jam_has(&outlook->forecast.threatened, outlook->cell))
        return false;

    struct jam_game next = *outlook->game;

    jam_step_board(&next, &fire);
    jam_step_player(&next, &fire, outlook->id, JAM_BOMB);
    jam_forecast(&forecast, &next);
    return !jam_forecast_doom(&forecast, 0, jam_only(outlook->cell), outlook->rivals);
}

/* Whether it can go to `cell`, which is its own or next to it, and live. */
static bool is_safe(const struct outlook *outlook, int cell)
{
    const struct jam_forecast *forecast = &outlook->forecast;

    if (cell != outlook->cell && (cell == JAM_NOWHERE || !jam_has(&forecast->open[0], cell) ||
                                  jam_has(&outlook->rivals, cell)))
        return false;
    return !jam_forecast_doom(forecast, 1, jam_only(cell), outlook->rivals);
}

/* The first safe action, in a random order, that ends in `cells`; else JAM_NO_ACTION. */
static enum jam_action step_into(struct outlook *outlook, struct jam_set cells)
{
    int first = rng_below(&outlook->rng, JAM_BOMB);

    for (int i = 0; i < JAM_BOMB; i++) {
        enum jam_action action = (first + i) % JAM_BOMB;
        int cell = jam_neighbour(outlook->cell, action);

        if (cell != JAM_NOWHERE && jam_has(&cells, cell) && is_safe(outlook, cell))
            return action;
    }
    return JAM_NO_ACTION;
}

/* Floods out from `goals` until the flood is within a step. */
static enum jam_action head_for(struct outlook *outlook, struct jam_set goals)
{
    struct jam_set open = jam_without(jam_walkable(outlook->game), outlook->rivals);
    struct jam_set near = jam_spread(jam_only(outlook->cell), open);

    if (jam_has(&goals, outlook->cell) && is_safe(outlook, outlook->cell))
        return JAM_STAY;
    goals = jam_both(goals, open);
    while (!jam_any(jam_both(goals, near))) {
        struct jam_set wider = jam_spread(goals, open);

        if (!jam_any(jam_without(wider, goals)))
            return JAM_NO_ACTION;
        goals = wider;
    }
    return step_into(outlook, goals);
}

static struct jam_set choose_goals(const struct outlook *outlook)
{
    const struct jam_game *game = outlook->game;
    struct jam_set calm = jam_others(outlook->forecast.threatened);

    if (jam_has(&outlook->forecast.threatened, outlook->cell))
        return calm;
    if (game->countdown == 0)
        return jam_only(JAM_LAST_CELL);
    return jam_both(jam_either(jam_spread(outlook->forecast.blocks, calm), game->bonuses.cells),
                    calm);
}

enum jam_action jam_easy_choose(const struct jam_game *game, int id)
{
    const struct jam_set everywhere = jam_others((struct jam_set){0});
    struct outlook outlook;

    outlook.game = game;
    outlook.id = id;
    outlook.cell = game->players[id].cell;
    outlook.rivals = jam_rival_cells(game, id);
    outlook.rng.state = rng_mix(game->blocks.bits[1] + (uint64_t)game->tick, outlook.cell);
    jam_forecast(&outlook.forecast, game);

    struct jam_set near = jam_spread(jam_only(outlook.cell), everywhere);
    bool alert = rng_chance(&outlook.rng, ALERT_PERCENT);
    bool tempted =
        jam_any(jam_both(near, outlook.forecast.blocks)) ||
        (jam_any(jam_both(near, outlook.rivals)) && rng_chance(&outlook.rng, SPITE_PERCENT));
    enum jam_action action = JAM_NO_ACTION;

    if (alert && tempted && can_bomb_and_run(&outlook))
        return JAM_BOMB;
    if (alert)
        action = head_for(&outlook, choose_goals(&outlook));
    if (action == JAM_NO_ACTION)
        action = step_into(&outlook, everywhere);
    return action == JAM_NO_ACTION ? JAM_STAY : action;
}
