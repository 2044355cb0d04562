/* The list of players beside the arena. */
#ifndef BOOM_UI_MATCH_PLAYER_PANEL_H
#define BOOM_UI_MATCH_PLAYER_PANEL_H

#include "ui/match/match_screen.h"

/* Draws every player from the top of `panel`, as fully as there is room. Returns the rows taken. */
int player_panel_draw(struct ui *ui, const struct match *match, struct grid *panel);

/* Names the abilities that fit before `end`, and counts the rest: "Kick +2". Returns the next x. */
int player_panel_abilities(struct grid *grid, const struct player *player, int x, int y, int end);

#endif
