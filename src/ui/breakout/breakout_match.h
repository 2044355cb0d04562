/* Breakout on the match screen: its match_game and its match_mode. */
#ifndef BOOM_UI_BREAKOUT_BREAKOUT_MATCH_H
#define BOOM_UI_BREAKOUT_BREAKOUT_MATCH_H

#include "ui/match/match_screen.h"

/* How the game is drawn and steered: on its own, and between the story's worlds. */
extern const struct match_game breakout_match_game;

/* Breakout as a mode of its own: its levels, its end and its high score. */
extern const struct match_mode breakout_match_mode;

/* Starts a game, for a menu. */
void breakout_open(struct ui *ui);

#endif
