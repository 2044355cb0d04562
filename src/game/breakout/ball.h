/* The ball in flight: walls, bricks and the paddle. */
#ifndef BOOM_GAME_BREAKOUT_BALL_H
#define BOOM_GAME_BREAKOUT_BALL_H

#include "game/breakout/breakout.h"

enum { PLAIN_POINTS = 10, CRACK_POINTS = 10, CRACKED_POINTS = 20 };

/* Sends the ball off the paddle, leaning towards the middle of the field. */
void ball_launch(struct breakout *game);

/* Moves the ball for one tick. */
void ball_fly(struct breakout *game);

#endif
