#include "jam/judgement.h"

enum {
    BOMB_BONUS_POINTS = 16, /* while all the blocks stand; less as they go */
    FIRE_BONUS_POINTS = 5,
    BLOCK_PULL = 500,
    BONUS_PULL = 2500,
    PREY_PULL = 3000,
    CENTRE_PULL = 1500, /* a step, once the walls are close */
    PULL_FADE_PERCENT = 85,
    NEARBY = 6,
};

int jam_worth(const struct jam_game *game, int id, const struct jam_forecast *forecast)
{
    const struct jam_player *self = &game->players[id];
    int use = 20 + jam_count(game->blocks); /* percent */
    int bombs = min_int(self->max_bombs, 5), range = min_int(self->range, 7);
    int worth = (self->score + forecast->gain[id]) * JAM_POINT;

    for (int rival = 0; rival < JAM_PLAYERS; rival++)
        if (rival != id)
            worth -= (game->players[rival].score + forecast->gain[rival]) * (JAM_POINT / 4);
    return worth + (bombs * BOMB_BONUS_POINTS + range * FIRE_BONUS_POINTS) * use * JAM_POINT / 100;
}

int jam_hit_cost(const struct jam_game *game)
{
    return (game->countdown <= game->rules.fuse ? 100 : 35) * JAM_POINT;
}

/* Adds `pull` at `source`, and less with every step away. Blocks are no bar: they can be bombed. */
static void attract(struct jam_terrain *terrain, int source, int pull)
{
    int faded[JAM_WIDTH + JAM_HEIGHT];

    for (int i = 0; i < COUNT(faded); i++, pull = pull * PULL_FADE_PERCENT / 100)
        faded[i] = pull;
    for (int cell = 0; cell < JAM_CELLS; cell++)
        terrain->value[cell] += faded[jam_distance(cell, source)];
}

static void attract_to_all(struct jam_terrain *terrain, struct jam_set sources, int pull)
{
    for (int cell; (cell = jam_take(&sources)) != JAM_NOWHERE;)
        attract(terrain, cell, pull);
}

/* The last cell is worth the survivor's prize, and the way to it must not be walled off. */
static void fear_walls(struct jam_terrain *terrain, const struct jam_game *game)
{
    enum { MARGIN = 30, RACE_FROM = 95 };
    int fallen = game->tick - game->rules.sudden_death;

    for (int index = max_int(fallen, 0); index < min_int(fallen + MARGIN, JAM_CELLS); index++)
        terrain->value[jam_spiral(index)] -= (fallen + MARGIN - index) * (JAM_POINT / 8);
    if (fallen >= RACE_FROM)
        for (int cell = 0; cell < JAM_CELLS; cell++)
            terrain->value[cell] -= jam_distance(cell, JAM_LAST_CELL) * CENTRE_PULL;
}

void jam_survey(struct jam_terrain *terrain, const struct jam_game *game, int id,
                const struct jam_forecast *forecast)
{
    int blocks = jam_count(forecast->blocks);

    *terrain = (struct jam_terrain){0};
    attract_to_all(terrain, forecast->blocks, BLOCK_PULL * (blocks + 30) / (blocks + 3));
    attract_to_all(terrain, game->bonuses.cells, BONUS_PULL);
    if (blocks == 0)
        attract_to_all(terrain, jam_rival_cells(game, id), PREY_PULL);
    fear_walls(terrain, game);
}

/* From 0, if there is a way out that no rival can close in time, to 100 if there is none. */
static int danger_percent(const struct jam_game *game, int id)
{
    const struct jam_player *self = &game->players[id];
    struct jam_set rivals = jam_rival_cells(game, id), cells = jam_only(self->cell);
    struct jam_forecast forecast;

    if (!self->alive || self->respawning == game->rules.respawn_time)
        return 100;
    if (self->respawning > 0)
        return 0;
    jam_forecast(&forecast, game);
    if (jam_forecast_doom(&forecast, 0, cells, (struct jam_set){0}))
        return 100;
    if (jam_forecast_doom(&forecast, 0, cells, rivals))
        return 60;
    for (int step = 0; step < forecast.steps; step++) {
        if (jam_any(jam_without(cells, forecast.threatened)))
            return 0;
        rivals = jam_spread(rivals, forecast.open[step]);
        cells = jam_forecast_step(&forecast, step, cells, rivals);
    }
    return jam_any(cells) ? 0 : 12;
}

/* Between the worst that `rival` can do about `action` and the mean: few bots are out to get us. */
static int danger_from(const struct jam_game *game, int id, enum jam_action action, int rival)
{
    int worst = 0, sum = 0;

    for (int reply = 0; reply < JAM_ACTIONS; reply++) {
        enum jam_action actions[JAM_PLAYERS] = {JAM_STAY, JAM_STAY, JAM_STAY, JAM_STAY};
        struct jam_game next = *game;

        actions[id] = action;
        actions[rival] = reply;
        jam_step(&next, actions);

        int danger = next.finished && next.players[id].alive ? 0 : danger_percent(&next, id);

        worst = max_int(worst, danger);
        sum += danger;
    }
    return (worst + sum / JAM_ACTIONS) / 2;
}

void jam_weigh_perils(int peril[JAM_ACTIONS], const struct jam_game *game, int id)
{
    for (int action = 0; action < JAM_ACTIONS; action++) {
        int danger = 0;

        for (int rival = 0; rival < JAM_PLAYERS; rival++)
            if (rival != id && game->players[rival].alive &&
                jam_distance(game->players[rival].cell, game->players[id].cell) <= NEARBY)
                danger = max_int(danger, danger_from(game, id, action, rival));
        peril[action] = jam_hit_cost(game) / 100 * danger;
    }
}
