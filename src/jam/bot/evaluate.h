/* Rates Bomberjam positions for builtin:hard. Values are in thousandths of a point of score. */
#ifndef BOOM_JAM_BOT_EVALUATE_H
#define BOOM_JAM_BOT_EVALUATE_H

#include "jam/bot/forecast.h"

enum { JAM_POINT = 1000 };

/* A player's bonuses, and score with the blocks to come, less a quarter of each rival's score. */
int64_t jam_worth(const struct jam_game *game, int id, const struct jam_forecast *forecast);

/* What a hit costs in points and time. */
int jam_hit_cost(const struct jam_game *game, int id);

/* How good each cell is to be on, for what lies beyond the search: blocks, rivals, the walls. */
struct jam_cell_values {
    int value[JAM_CELLS];
};

void jam_rate_cells(struct jam_cell_values *cell_values, const struct jam_game *game, int id,
                    const struct jam_forecast *forecast);

/* What each action stands to lose to the next actions of the rivals nearby. */
void jam_evaluate_threats(int threat[JAM_ACTIONS], const struct jam_game *game, int id);

#endif
