/* The list of players beside the arena. */
#ifndef BOOM_UI_MATCH_PLAYER_PANEL_H
#define BOOM_UI_MATCH_PLAYER_PANEL_H

#include "ui/match/match_screen.h"

/* Draws every player from the top of `panel`, as fully as there is room. Returns the rows taken. */
int panel_players(struct ui *ui, const struct match *match, struct grid *panel);

#endif
