#include "match/session.h"

#include <string.h>

#include "base/text.h"

bool session_start(struct session *session, const struct setup *setup,
                   const struct catalog *catalog, struct error *error)
{
    const struct mode *mode = mode_get(setup->mode);

    if (!setup_check(setup, catalog, error))
        return false;
    memset(session, 0, sizeof *session);
    session->setup = *setup;
    session->catalog = catalog;
    session->recording = true;
    session->state.mode = setup->mode;
    session->state.goal = mode->has_goal ? setup->goal : 0;
    session->state.teams = setup->teams;
    mode->begin(session);
    return true;
}

void session_start_round(struct session *session, const struct plan *plan, bool recording)
{
    *session = (struct session){.state = {.mode = MODE_BATTLE, .round = 1}, .recording = recording};
    session_begin_arena(session, plan);
    session_enter(session, PHASE_PLAYING);
}

void session_enter(struct session *session, enum phase phase)
{
    session->state.phase = phase;
    session->state.phase_age = 0;
}

void session_begin_arena(struct session *session, const struct plan *plan)
{
    struct session_state *state = &session->state;

    state->game = GAME_ARENA;
    text_copy(state->title, sizeof state->title, plan->map.name);
    for (int i = 0; i < MAX_PLAYERS; i++)
        state->standings[i].round_points = state->standings[i].round_kills = 0;
    world_begin(&state->world, plan);
    replay_begin(&session->replay, plan, state->mode);
    session_enter(session, PHASE_COUNTDOWN);
}

void session_begin_breakout(struct session *session, const struct breakout_level *level)
{
    struct session_state *state = &session->state;

    state->game = GAME_BREAKOUT;
    text_copy(state->title, sizeof state->title, level->name);
    breakout_load(&state->breakout, level);
    replay_begin_breakout(&session->replay, &state->breakout, state->mode);
    /* No countdown: the ball waits on the paddle. */
    session_enter(session, PHASE_PLAYING);
}

static bool are_opponents(const struct world *world, int player, int victim)
{
    return player != NOBODY && world->players[player].team != world->players[victim].team;
}

static void count_death(struct session_state *state, const struct event *death)
{
    state->standings[death->player].deaths++;
    if (are_opponents(&state->world, death->by, death->player)) {
        state->standings[death->by].kills++;
        state->standings[death->by].round_kills++;
    }
    if (death->starter != death->by && are_opponents(&state->world, death->starter, death->player))
        state->standings[death->starter].chains++;
}

/* Each of these two plays a tick, and returns whether the round is over. */
static bool play_arena(struct session *session, const struct session_input *input)
{
    struct session_state *state = &session->state;

    world_step(&state->world, input->commands, &session->events);
    if (session->recording)
        replay_record(&session->replay, input->commands, &state->world);
    for (int i = 0; i < session->events.count; i++)
        if (session->events.list[i].type == EVENT_DEATH)
            count_death(state, &session->events.list[i]);
    return state->world.over;
}

static bool play_breakout(struct session *session, const struct session_input *input)
{
    struct breakout *game = &session->state.breakout;

    breakout_step(game, input->paddle);
    replay_record_breakout(&session->replay, input->paddle, game);
    return breakout_is_over(game);
}

bool session_tick(struct session *session, const struct session_input *input)
{
    struct session_state *state = &session->state;

    session->events.count = 0;
    state->breakout.news = 0;
    state->phase_age = min_int(state->phase_age + 1, LAST_TICK);
    if (state->phase == PHASE_COUNTDOWN && state->phase_age >= COUNTDOWN_TICKS) {
        session_enter(session, PHASE_PLAYING);
        return false;
    }
    if (state->phase != PHASE_PLAYING) {
        /* The last blast burns out behind the result. */
        if (state->world.over)
            world_step(&state->world, input->commands, NULL);
        return false;
    }
    if (!(state->game == GAME_ARENA ? play_arena : play_breakout)(session, input))
        return false;
    session_enter(session, PHASE_FINISHED);
    mode_get(state->mode)->score(session);
    return true;
}

/* The ticks until a phase expires, or -1 if session_proceed() cannot leave it. */
static int phase_duration(enum phase phase)
{
    switch (phase) {
    case PHASE_CARD:
        return 0;
    case PHASE_FINISHED:
        return FINISHED_TICKS;
    case PHASE_SCORES:
        return SCORES_TICKS;
    default:
        return -1;
    }
}

bool session_phase_expired(const struct session *session)
{
    int ticks = phase_duration(session->state.phase);

    return ticks >= 0 && session->state.phase_age >= ticks;
}

void session_proceed(struct session *session)
{
    if (phase_duration(session->state.phase) >= 0)
        mode_get(session->state.mode)->advance(session);
}

void session_free(struct session *session)
{
    replay_free(&session->replay);
}
