#include "match/session.h"

#include <string.h>

#include "base/text.h"
#include "match/map_rotation.h"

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

static void begin_game(struct session *session, enum game id, const union game_start *start)
{
    struct session_state *state = &session->state;
    const struct game_ops *game = game_get(id);

    state->game = id;
    text_copy(state->title, sizeof state->title, game->title(start));
    game->begin(session_state_game(state), start);
    replay_begin(&session->replay, id, start, state->mode);
}

void session_begin_arena(struct session *session, const struct plan *plan)
{
    struct standing *standings = session->state.standings;

    for (int i = 0; i < MAX_PLAYERS; i++)
        standings[i].round_points = standings[i].round_kills = 0;
    begin_game(session, GAME_ARENA, &(union game_start){.plan = *plan});
    session_enter(session, PHASE_COUNTDOWN);
}

void session_begin_breakout(struct session *session, const struct breakout_level *level)
{
    union game_start start = {.breakout = session->state.breakout};

    breakout_load(&start.breakout, level);
    begin_game(session, GAME_BREAKOUT, &start);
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

static void count_deaths(struct session_state *state, const struct events *events)
{
    for (int i = 0; i < events->count; i++)
        if (events->list[i].type == EVENT_DEATH)
            count_death(state, &events->list[i]);
}

bool session_tick(struct session *session, const struct session_input *input)
{
    struct session_state *state = &session->state;
    const struct game_ops *game = game_get(state->game);
    void *game_state = session_state_game(state);

    session->events.count = 0;
    state->phase_age = min_int(state->phase_age + 1, LAST_TICK);
    if (state->phase == PHASE_COUNTDOWN && state->phase_age >= COUNTDOWN_TICKS) {
        session_enter(session, PHASE_PLAYING);
        return false;
    }
    if (state->phase != PHASE_PLAYING) {
        /* The last blast burns out behind the result. */
        if (game->is_over(game_state))
            game->step(game_state, input->commands, NULL);
        return false;
    }
    game->step(game_state, input->commands, &session->events);
    if (session->recording)
        replay_record(&session->replay, input->commands, game_state);
    count_deaths(state, &session->events);
    if (!game->is_over(game_state))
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

bool session_may_step_map(const struct session_state *state, const struct setup *setup,
                          const struct catalog *catalog)
{
    return state->phase == PHASE_FINISHED && mode_get(state->mode)->custom_arena &&
           !rotation_of(catalog, setup->map) && !catalog_id_is_hidden(setup->map);
}

void session_step_map(struct session *session)
{
    struct setup *setup = &session->setup;
    const struct catalog_map *next = rotation_step(
        session->catalog, setup_round_map(setup, session->catalog, 1), setup->seats, 1);

    text_copy(setup->map, sizeof setup->map, next->id);
    text_copy(session->state.next_title, sizeof session->state.next_title, next->map.name);
}

void session_free(struct session *session)
{
    replay_free(&session->replay);
}
