/* Compares and sorts the standings of a session's seats. */
#ifndef BOOM_MATCH_STANDINGS_H
#define BOOM_MATCH_STANDINGS_H

#include "match/session_state.h"

typedef bool standing_order(const struct standing *a, const struct standing *b);

/* Over the session: by points, then wins, then kills. */
bool standing_is_ahead(const struct standing *a, const struct standing *b);

/* In the round that has just ended. */
bool standing_placed_higher(const struct standing *a, const struct standing *b);

/* Fills `seats` with all who play, in that order, and equals by seat. Returns how many. */
int standings_sort(const struct session_state *state, standing_order *is_before,
                   int seats[MAX_PLAYERS]);

#endif
