/*
 * Breakout as it will most likely be a few ticks on, for drawing only. The ball, the paddle and the
 * bricks are predicted. The score, the lives and the result are the true game's.
 */
#ifndef BOOM_GAME_BREAKOUT_PREDICT_H
#define BOOM_GAME_BREAKOUT_PREDICT_H

#include "game/breakout/breakout.h"

/*
 * `commands` has one for each of the `ticks`. A ball that seems missed waits at the paddle's line.
 */
void breakout_predict(struct breakout *shown, const struct breakout *game,
                      const struct paddle_command *commands, int ticks);

/* Brings a paddle that was shown `before` running past its stop back in two frames. */
void breakout_ease(struct breakout *shown, const struct breakout *before);

#endif
