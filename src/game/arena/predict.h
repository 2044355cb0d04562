/*
 * The arena as it will most likely be a few ticks on, for drawing only.
 *
 * One's own characters, bombs, fire and walls are predicted in full, and monsters as far as their
 * next choice. All else is the true world's: other players, items, scores, and who has died or won.
 */
#ifndef BOOM_GAME_ARENA_PREDICT_H
#define BOOM_GAME_ARENA_PREDICT_H

#include "game/arena/world.h"

/*
 * `world` is as the set `seats` sees it, so nothing hidden can show. `commands` has MAX_PLAYERS
 * commands for each of the `ticks`.
 */
void world_predict(struct world *shown, const struct world *world, unsigned seats,
                   const struct command *commands, int ticks);

/* Spreads a jump of those seats' characters, from where they were shown `before`, over frames. */
void world_ease(struct world *shown, const struct world *before, unsigned seats);

#endif
