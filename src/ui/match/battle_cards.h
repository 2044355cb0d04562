/* The countdown, result, scoreboard and champion displays of battles and tournaments. */
#ifndef BOOM_UI_MATCH_BATTLE_CARDS_H
#define BOOM_UI_MATCH_BATTLE_CARDS_H

#include "ui/match/match_screen.h"

extern const struct match_mode battle_match_mode, tournament_match_mode;

const struct player *last_player_out(const struct world *world);

/* Names a set of winners: "Ada", or "Red team". */
void match_name_side(const struct ui *ui, const struct match *match, unsigned seats, char *out,
                     size_t size);

/* The countdown and the "GO!" that every mode begins with, as a mode's `card` hook. */
bool battle_start_card(const struct ui *ui, const struct match *match, struct round_card *card);

/* These two take the whole window. */
void scoreboard_draw(struct ui *ui, const struct match *match, struct grid *grid,
                     struct rect field);
void champion_draw(struct ui *ui, const struct match *match, struct grid *grid, struct rect field);

#endif
