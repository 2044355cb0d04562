/* The arena on the match screen: its keys, its picture and the slow replay of a round's end. */
#ifndef BOOM_UI_MATCH_ARENA_GAME_H
#define BOOM_UI_MATCH_ARENA_GAME_H

#include "ui/match/match_screen.h"

extern const struct match_game arena_match_game;

#endif
