/* Predicts Bomberjam's bombs and walls if nobody acts again, and who can escape them. */
#ifndef BOOM_JAM_BOT_FORECAST_H
#define BOOM_JAM_BOT_FORECAST_H

#include "jam/rules/game.h"

enum { JAM_FORECAST_MAX = 20, JAM_LAST_CELL = JAM_CELLS / 2 /* that sudden death leaves */ };

struct jam_forecast {
    int steps; /* nothing changes later, or not within JAM_FORECAST_MAX */
    /* For each step from the next on: where nobody may stand, and where one may step. */
    struct jam_set deadly[JAM_FORECAST_MAX], open[JAM_FORECAST_MAX];
    struct jam_set threatened; /* deadly at any time */
    struct jam_set blocks;     /* that will be left */
    int gain[JAM_PLAYERS];     /* points for those that will not */
};

/* Finds out by stepping a copy of the game. */
void jam_forecast(struct jam_forecast *forecast, const struct jam_game *game);

/* Where someone on any of `cells` can be, unhurt, after a step, keeping off `barred`. */
static inline struct jam_set jam_forecast_step(const struct jam_forecast *forecast, int step,
                                               struct jam_set cells, struct jam_set barred)
{
    return jam_set_spread(jam_set_minus(cells, forecast->deadly[step]),
                          jam_set_minus(forecast->open[step], barred));
}

/*
 * Follows every way out of `cells`, from step `first` on. Returns 0 if one of them is safe, and
 * otherwise how soon death comes: 1 for as far as a forecast sees, more for sooner.
 */
int jam_forecast_death(const struct jam_forecast *forecast, int first, struct jam_set cells,
                       struct jam_set barred);

/* The cells of the living players other than `id`. */
struct jam_set jam_rival_cells(const struct jam_game *game, int id);

#endif
