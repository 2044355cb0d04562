/* The high scores of the games for one: entering a score, and the screen that shows them. */
#ifndef BOOM_UI_SOLO_HIGH_SCORES_H
#define BOOM_UI_SOLO_HIGH_SCORES_H

#include "storage/high_scores.h"
#include "ui/match/match_screen.h"

/* Its argument points to the enum score_table to open at, or is NULL. */
extern const struct screen_class high_scores_screen;

/* Enters a match's score. Returns its rank from 1, or 0; any trouble is shown to the player. */
int high_scores_enter(struct ui *ui, const struct match *match, enum score_table table, int points,
                      const char *note);

/* Call it when the score of a game in progress changes, so that a lost connection keeps it. */
void high_scores_defer(struct ui *ui, const struct match *match, enum score_table table, int points,
                       const char *note);

/* The best score in a table, or 0. It reads user storage, so keep it out of drawing. */
int high_scores_best(struct ui *ui, enum score_table table);

#endif
