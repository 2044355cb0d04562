#include "match/coop.h"

#include <assert.h>

#include "game/arena/closing_walls.h"

bool coop_check(const struct setup *setup, struct error *error)
{
    const char *mode = mode_get(setup->mode)->name;

    if (setup->teams)
        return error_set(error, "%s has no teams: everyone is on one side", mode);
    if (setup->modifiers & ~QUEST_MODIFIERS || setup->draw_modifiers)
        return error_set(error, "%s takes no modifiers but max-speed and max-fire", mode);
    return true;
}

void coop_plan(struct session *session, struct plan *plan)
{
    struct error error;
    bool planned = setup_plan(&session->setup, session->catalog, plan, &error);

    assert(planned); /* session_start() has checked the setup */
    (void)planned;
    session->state.round = session->setup.progress.stage + 1;
    plan->seed = rng_mix(session->setup.seed, session->state.round);
    for (int i = 0; i < plan->player_count; i++)
        plan->teams[i] = 0;
    coop_add_score(session, 0);
}

static void publish_progress(struct session *session)
{
    session->state.has_progress = true;
    session->state.progress = session->setup.progress;
}

void coop_add_score(struct session *session, int points)
{
    struct progress *progress = &session->setup.progress;

    progress->score = min_int(progress->score + min_int(points, MAX_SCORE), MAX_SCORE);
    session->state.standings[0].points = progress->score;
    publish_progress(session);
}

bool coop_score_round(struct session *session)
{
    struct session_state *state = &session->state;
    struct progress *progress = &session->setup.progress;
    bool won = state->world.winners != 0;
    int bonus =
        won ? closing_walls_ticks_left(&state->world) / TICKS_PER_SECOND * POINTS_A_SECOND : 0;

    state->standings[0].round_points = bonus;
    coop_add_score(session, (int)state->world.quest.score + bonus);
    if (won)
        return true;
    progress->score = 0;
    for (int i = 0; i < MAX_COOP_PLAYERS; i++)
        progress->kits[i].lives = FIRST_LIVES;
    publish_progress(session);
    session_enter(session, PHASE_OVER);
    return false;
}
