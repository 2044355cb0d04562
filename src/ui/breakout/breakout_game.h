/* Breakout on the match screen: on its own, and between the story's worlds. */
#ifndef BOOM_UI_BREAKOUT_BREAKOUT_GAME_H
#define BOOM_UI_BREAKOUT_BREAKOUT_GAME_H

#include "ui/match/match_screen.h"

extern const struct match_game breakout_match_game;

#endif
