#include "match/session_state.h"

#include <limits.h>
#include <stddef.h>
#include <string.h>

#include "match/mode.h"

static const size_t game_offsets[GAME_COUNT] = {
    [GAME_ARENA] = offsetof(struct session_state, world),
    [GAME_BREAKOUT] = offsetof(struct session_state, breakout),
};

static const size_t game_sizes[GAME_COUNT] = {
    [GAME_ARENA] = sizeof(struct world),
    [GAME_BREAKOUT] = sizeof(struct breakout),
};

void *session_state_game(struct session_state *state)
{
    return (char *)state + game_offsets[state->game];
}

void session_state_copy_game(union game_state *out, const struct session_state *state)
{
    memcpy(out, (const char *)state + game_offsets[state->game], game_sizes[state->game]);
}

void session_state_visible(struct session_state *out, const struct session_state *state,
                           unsigned seats)
{
    *out = *state;
    /* The game that is not on may still hold its last round. */
    for (int game = 0; game < GAME_COUNT; game++)
        game_get(game)->visible((char *)out + game_offsets[game],
                                (const char *)state + game_offsets[game], seats);
}

static void standing_wire(struct wire *wire, struct standing *standing)
{
    wire_int(wire, &standing->points, 0, INT_MAX);
    wire_int(wire, &standing->wins, 0, INT_MAX);
    wire_int(wire, &standing->kills, 0, INT_MAX);
    wire_int(wire, &standing->chains, 0, INT_MAX);
    wire_int(wire, &standing->deaths, 0, INT_MAX);
    wire_int(wire, &standing->round_points, 0, INT_MAX);
    wire_int(wire, &standing->round_kills, 0, UINT16_MAX);
    wire_int(wire, &standing->place, 0, MAX_PLAYERS);
}

void session_state_standings_wire(struct wire *wire, struct session_state *state)
{
    if (wire->in)
        memset(state, 0, sizeof *state);
    wire_int(wire, &state->mode, 0, MODE_COUNT - 1);
    wire_int(wire, &state->phase, 0, PHASE_COUNT - 1);
    wire_int(wire, &state->phase_age, 0, LAST_TICK);
    wire_int(wire, &state->round, 0, INT_MAX);
    wire_int(wire, &state->goal, 0, UINT8_MAX);
    wire_bool(wire, &state->teams);
    wire_text(wire, state->title, sizeof state->title);
    wire_u8(wire, &state->champions, EVERYBODY);
    wire_bool(wire, &state->has_progress);
    if (state->has_progress)
        progress_wire(wire, &state->progress);
    for (int i = 0; i < MAX_PLAYERS; i++)
        standing_wire(wire, &state->standings[i]);
}

void session_state_wire(struct wire *wire, struct session_state *state)
{
    session_state_standings_wire(wire, state);
    wire_text(wire, state->next_title, sizeof state->next_title);
    wire_int(wire, &state->game, 0, GAME_COUNT - 1);
    game_get(state->game)->state_wire(wire, session_state_game(state));
}
