/*
 * The rules of a cup: entries, the draw, who goes on, and the places. They work on the value alone,
 * with no rooms, members or clock.
 *
 *     CUP_OPEN -> CUP_DRAWN -> CUP_PLAYING -> CUP_DRAWN -> ... -> CUP_FINISHED
 */
#ifndef BOOM_HUB_BRACKET_H
#define BOOM_HUB_BRACKET_H

#include "hub/hub.h"
#include "proto/cup.h"

/* The entrant with this key or, for a guest, this name; or NO_ENTRANT. */
int bracket_find(const struct cup *cup, const struct identity *who);

/*
 * Enters someone, and returns their entrant or NO_ENTRANT. A full cup gives them the place of
 * someone who is away. A draw that has been made is made again.
 */
int bracket_enter(struct cup *cup, const struct identity *who, struct error *error);

/* Takes an entrant who is in out of the cup, with a status that says why. */
void bracket_drop(struct cup *cup, int entrant, enum entrant_status status);

/*
 * Draws the current stage among those who are in, in place of any earlier draw of it. If fewer than
 * two are left, the cup ends.
 */
void bracket_draw(struct cup *cup);

/* Ends the break. A heat of one is a bye, and so is done at once. */
void bracket_begin_stage(struct cup *cup);

/*
 * Ranks a heat by the standings of its seats: points, wins, kills, and last the draw's order. Those
 * in the set `forfeits` rank below the others. After a stage's last heat, the next is drawn.
 */
void bracket_finish_heat(struct cup *cup, int index, const struct standing *standings,
                         unsigned forfeits);

/* What a place in a cup is worth in a league. */
int bracket_league_points(int place);

#endif
