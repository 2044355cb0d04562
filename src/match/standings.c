#include "match/standings.h"

bool standing_is_ahead(const struct standing *a, const struct standing *b)
{
    if (a->points != b->points)
        return a->points > b->points;
    return a->wins != b->wins ? a->wins > b->wins : a->kills > b->kills;
}

bool standing_placed_higher(const struct standing *a, const struct standing *b)
{
    return a->place < b->place;
}

int standings_sort(const struct session_state *state, standing_order *is_before,
                   int seats[MAX_PLAYERS])
{
    for (int seat = 0; seat < state->world.player_count; seat++) {
        int at = seat;

        for (; at > 0 && is_before(&state->standings[seat], &state->standings[seats[at - 1]]); at--)
            seats[at] = seats[at - 1];
        seats[at] = seat;
    }
    return state->world.player_count;
}
