/* What the story and the hunt have in common: one side, one score, and Game Over. */
#ifndef BOOM_MATCH_COOP_H
#define BOOM_MATCH_COOP_H

#include "match/session.h"

enum { POINTS_A_SECOND = 10 }; /* left on the clock */

/* Refuses teams, and the modifiers that are not QUEST_MODIFIERS. */
bool coop_check(const struct setup *setup, struct error *error);

/* Numbers the round, and starts its plan: the setup's rules and map, one team, a new seed. */
void coop_plan(struct session *session, struct plan *plan);

/* Adds to the score, and copies the progress to the session's state. */
void coop_add_score(struct session *session, int points);

/*
 * Scores the arena round that has ended, and returns whether it was won. If not, the game is over,
 * and to continue is to play the round again with no score and fresh lives.
 */
bool coop_score_round(struct session *session);

#endif
