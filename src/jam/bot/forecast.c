#include "jam/bot/forecast.h"

/* How far ahead to watch the closing walls when there is no bomb to wait for. */
enum { WALL_STEPS = 6 };

void jam_forecast(struct jam_forecast *forecast, const struct jam_game *game)
{
    struct jam_game future = *game;
    struct jam_fire fire;
    int least = game->countdown <= WALL_STEPS ? WALL_STEPS : 1;
    int step = 0;

    /* The dead are never hit, and still get the points for their blocks. */
    for (int id = 0; id < JAM_PLAYERS; id++)
        future.players[id].alive = false;
    forecast->threatened = (struct jam_set){0};
    for (; step < least || (step < JAM_FORECAST_MAX && jam_set_any(future.bombs.cells)); step++) {
        jam_step_board(&future, &fire);
        forecast->deadly[step] = jam_set_or(future.flames, future.walls);
        forecast->open[step] = jam_set_minus(jam_walkable(&future), future.flames);
        forecast->threatened = jam_set_or(forecast->threatened, forecast->deadly[step]);
    }
    forecast->steps = step;
    forecast->blocks = future.blocks;
    for (int id = 0; id < JAM_PLAYERS; id++)
        forecast->gain[id] = future.players[id].score - game->players[id].score;
}

int jam_forecast_death(const struct jam_forecast *forecast, int first, struct jam_set cells,
                       struct jam_set barred)
{
    for (int step = first; step < forecast->steps; step++) {
        if (jam_set_any(jam_set_minus(cells, forecast->threatened)))
            return 0;
        cells = jam_forecast_step(forecast, step, cells, barred);
        if (!jam_set_any(cells))
            return JAM_FORECAST_MAX - step;
    }
    return 0;
}

struct jam_set jam_rival_cells(const struct jam_game *game, int id)
{
    struct jam_set cells = {0};

    for (int other = 0; other < JAM_PLAYERS; other++)
        if (other != id && game->players[other].alive)
            cells = jam_set_or(cells, jam_set_of(game->players[other].cell));
    return cells;
}
