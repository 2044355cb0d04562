/* Breakout as a mode of its own: the catalog's levels, one after another. */
#include "match/session.h"

static void begin_level(struct session *session)
{
    struct session_state *state = &session->state;

    if (state->round == 0)
        breakout_begin(&state->breakout);
    session_begin_breakout(session, &session->catalog->breakout_levels[state->round++]);
}

static void score_level(struct session *session)
{
    struct session_state *state = &session->state;
    bool cleared = state->breakout.status == BREAKOUT_CLEARED;

    state->standings[0].points = state->breakout.score;
    state->standings[0].wins += cleared;
    if (!cleared || state->round == session->catalog->breakout_level_count) {
        state->champions = cleared;
        session_enter(session, PHASE_OVER);
    }
}

const struct mode breakout_mode = {
    .name = "breakout",
    .title = "Breakout",
    .about = "One paddle, three balls, five walls.",
    .rules = "classic",
    .min_seats = 1,
    .default_seats = 1,
    .max_seats = 1,
    .begin = begin_level,
    .score = score_level,
    .advance = begin_level,
};
