#include "jam/bot/evaluate.h"

enum {
    BOMB_BONUS_POINTS = 16, /* while all the blocks stand; less as they go */
    FIRE_BONUS_POINTS = 5,
    BLOCK_PULL = 500,
    BONUS_PULL = 2500,
    RIVAL_PULL = 3000,
    PULL_FADE_PERCENT = 85, /* a step */
    CENTRE_PULL = 1500,
    LAST_CELL_PULL = 12000,
    WALL_PUSH = 125,
    WALL_MARGIN = 30, /* ticks */
    NEARBY = 6,       /* steps */

    /* Ticks into sudden death. */
    EARLY_RACE_FROM = -30,
    LATE_RACE_FROM = 90,
    LAST_STAND_FROM = 122,
};

int64_t jam_worth(const struct jam_game *game, int id, const struct jam_forecast *forecast)
{
    const struct jam_player *self = &game->players[id];
    int use = 20 + jam_set_count(game->blocks); /* percent */
    int bombs = min_int(self->max_bombs, 5), range = min_int(self->range, 7);
    int64_t worth = (int64_t)(self->score + forecast->gain[id]) * JAM_POINT;

    for (int rival = 0; rival < JAM_PLAYERS; rival++)
        if (rival != id)
            worth -=
                (int64_t)(game->players[rival].score + forecast->gain[rival]) * (JAM_POINT / 4);
    return worth +
           (int64_t)(bombs * BOMB_BONUS_POINTS + range * FIRE_BONUS_POINTS) * use * JAM_POINT / 100;
}

static int walls_fallen(const struct jam_game *game)
{
    return game->tick - game->rules.sudden_death;
}

/* In sudden death a hit also costs the survivor's prize, unless a rival holds the last cell. */
int jam_hit_cost(const struct jam_game *game, int id)
{
    int holder = jam_player_at(game, JAM_LAST_CELL);

    if (walls_fallen(game) >= LAST_STAND_FROM && holder >= 0 && holder != id)
        return -game->rules.points_death * JAM_POINT;
    return (game->countdown <= game->rules.fuse ? 100 : 35) * JAM_POINT;
}

/*
 * Whoever holds the last cell outlives the rest, and is hard to drive off it. So go early if the
 * survivor's prize would decide the game, and hunt for as long as possible if it would not.
 */
static bool wants_last_cell(const struct jam_game *game, int id)
{
    int best = 0;

    for (int rival = 0; rival < JAM_PLAYERS; rival++)
        if (rival != id)
            best = max_int(best, game->players[rival].score);

    bool decides = abs_int(game->players[id].score - best) <= game->rules.points_survivor;

    return walls_fallen(game) >= (decides ? EARLY_RACE_FROM : LATE_RACE_FROM);
}

/*
 * Adds `pull` at `source`, and less with every step away. Blocks are ignored, as they can be
 * bombed.
 */
static void attract(struct jam_cell_values *cell_values, int source, int pull)
{
    int faded[JAM_WIDTH + JAM_HEIGHT];

    for (int i = 0; i < COUNT(faded); i++, pull = pull * PULL_FADE_PERCENT / 100)
        faded[i] = pull;
    for (int cell = 0; cell < JAM_CELLS; cell++)
        cell_values->value[cell] += faded[jam_distance(cell, source)];
}

static void attract_to_all(struct jam_cell_values *cell_values, struct jam_set sources, int pull)
{
    for (int cell; (cell = jam_set_take(&sources)) != JAM_NOWHERE;)
        attract(cell_values, cell, pull);
}

static void avoid_walls(struct jam_cell_values *cell_values, int fallen)
{
    for (int index = max_int(fallen, 0); index < min_int(fallen + WALL_MARGIN, JAM_CELLS); index++)
        cell_values->value[jam_spiral(index)] -= (fallen + WALL_MARGIN - index) * WALL_PUSH;
}

static void seek_last_cell(struct jam_cell_values *cell_values)
{
    for (int cell = 0; cell < JAM_CELLS; cell++)
        cell_values->value[cell] -= jam_distance(cell, JAM_LAST_CELL) * CENTRE_PULL;
    cell_values->value[JAM_LAST_CELL] += LAST_CELL_PULL;
}

void jam_rate_cells(struct jam_cell_values *cell_values, const struct jam_game *game, int id,
                    const struct jam_forecast *forecast)
{
    int blocks = jam_set_count(forecast->blocks);

    *cell_values = (struct jam_cell_values){0};
    attract_to_all(cell_values, forecast->blocks, BLOCK_PULL * (blocks + 30) / (blocks + 3));
    attract_to_all(cell_values, game->bonuses.cells, BONUS_PULL);
    if (blocks == 0)
        attract_to_all(cell_values, jam_rival_cells(game, id), RIVAL_PULL);
    avoid_walls(cell_values, walls_fallen(game));
    if (wants_last_cell(game, id))
        seek_last_cell(cell_values);
}

/* From 0, if there is a way out that no rival can close in time, to 100 if there is none. */
static int danger_percent(const struct jam_game *game, int id)
{
    const struct jam_player *self = &game->players[id];
    struct jam_set rivals = jam_rival_cells(game, id), cells = jam_set_of(self->cell);
    struct jam_forecast forecast;

    if (!self->alive || self->respawning == game->rules.respawn_time)
        return 100;
    if (self->respawning > 0)
        return 0;
    jam_forecast(&forecast, game);
    if (jam_forecast_death(&forecast, 0, cells, (struct jam_set){0}))
        return 100;
    if (jam_forecast_death(&forecast, 0, cells, rivals))
        return 60;
    for (int step = 0; step < forecast.steps; step++) {
        if (jam_set_any(jam_set_minus(cells, forecast.threatened)))
            return 0;
        rivals = jam_set_spread(rivals, forecast.open[step]);
        cells = jam_forecast_step(&forecast, step, cells, rivals);
    }
    return jam_set_any(cells) ? 0 : 12;
}

/* Between the worst that `rival` can do about `action` and the mean: few bots play to kill. */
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

void jam_evaluate_threats(int threat[JAM_ACTIONS], const struct jam_game *game, int id)
{
    bool holds_last_cell = game->players[id].cell == JAM_LAST_CELL && wants_last_cell(game, id);

    for (int action = 0; action < JAM_ACTIONS; action++) {
        int danger = 0;

        for (int rival = 0; rival < JAM_PLAYERS; rival++)
            if (rival != id && game->players[rival].alive &&
                jam_distance(game->players[rival].cell, game->players[id].cell) <= NEARBY)
                danger = max_int(danger, danger_from(game, id, action, rival));
        threat[action] = jam_hit_cost(game, id) / 100 * danger;
        if (holds_last_cell && action != JAM_STAY) /* a rival will take the cell */
            threat[action] += game->rules.points_survivor * JAM_POINT / 2;
    }
}
