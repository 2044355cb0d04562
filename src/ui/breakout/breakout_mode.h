/* Breakout as a mode of its own: its levels, its end and its high score. */
#ifndef BOOM_UI_BREAKOUT_BREAKOUT_MODE_H
#define BOOM_UI_BREAKOUT_BREAKOUT_MODE_H

#include "ui/match/match_screen.h"

extern const struct match_mode breakout_match_mode;

/* Starts a game, for a menu. */
void breakout_open(struct ui *ui);

#endif
