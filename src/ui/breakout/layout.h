/* Breakout's header, sounds and minimum window size, shared by matches and replays. */
#ifndef BOOM_UI_BREAKOUT_LAYOUT_H
#define BOOM_UI_BREAKOUT_LAYOUT_H

#include "ui/match/match_screen.h"
#include "view/breakout.h"

struct size breakout_layout_min_size(void);

/* Turns the step from `game` to `next` into sounds and the ball's trail. */
void breakout_layout_follow(struct ui *ui, struct ball_trail *trail, const struct breakout *game,
                            const struct breakout *next);

/* The top row: `title`, the score and the lives. */
void breakout_layout_draw_header(struct grid *grid, const char *title, const struct breakout *game);

#endif
