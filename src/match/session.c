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
    session->scene.mode = setup->mode;
    session->scene.goal = mode->has_goal ? setup->goal : 0;
    session->scene.teams = setup->teams;
    mode->begin(session);
    return true;
}

void session_enter(struct session *session, enum phase phase)
{
    session->scene.phase = phase;
    session->scene.phase_age = 0;
}

void session_begin_arena(struct session *session, const struct plan *plan)
{
    struct scene *scene = &session->scene;

    scene->game = GAME_ARENA;
    text_copy(scene->title, sizeof scene->title, plan->map.name);
    for (int i = 0; i < MAX_PLAYERS; i++)
        scene->standings[i].round_points = scene->standings[i].round_kills = 0;
    world_begin(&scene->world, plan);
    replay_begin(&session->replay, plan, scene->mode);
    session_enter(session, PHASE_COUNTDOWN);
}

void session_begin_breakout(struct session *session, const struct breakout_level *level)
{
    struct scene *scene = &session->scene;

    scene->game = GAME_BREAKOUT;
    text_copy(scene->title, sizeof scene->title, level->name);
    breakout_load(&scene->breakout, level);
    replay_begin_breakout(&session->replay, &scene->breakout, scene->mode);
    /* No countdown: the ball waits on the paddle. */
    session_enter(session, PHASE_PLAYING);
}

static bool are_opponents(const struct world *world, int player, int victim)
{
    return player != NOBODY && world->players[player].team != world->players[victim].team;
}

static void count_death(struct scene *scene, const struct event *death)
{
    scene->standings[death->player].deaths++;
    if (are_opponents(&scene->world, death->by, death->player)) {
        scene->standings[death->by].kills++;
        scene->standings[death->by].round_kills++;
    }
    if (death->starter != death->by && are_opponents(&scene->world, death->starter, death->player))
        scene->standings[death->starter].chains++;
}

/* Each of these two plays a tick, and returns whether the round is over. */
static bool play_arena(struct session *session, const struct session_input *input)
{
    struct scene *scene = &session->scene;

    world_step(&scene->world, input->commands, &session->events);
    replay_record(&session->replay, input->commands, &scene->world);
    for (int i = 0; i < session->events.count; i++)
        if (session->events.list[i].type == EVENT_DEATH)
            count_death(scene, &session->events.list[i]);
    return scene->world.over;
}

static bool play_breakout(struct session *session, const struct session_input *input)
{
    struct breakout *game = &session->scene.breakout;

    breakout_step(game, input->paddle);
    replay_record_breakout(&session->replay, input->paddle, game);
    return breakout_is_over(game);
}

bool session_tick(struct session *session, const struct session_input *input)
{
    struct scene *scene = &session->scene;

    session->events.count = 0;
    scene->breakout.news = 0;
    scene->phase_age = min_int(scene->phase_age + 1, LAST_TICK);
    if (scene->phase == PHASE_COUNTDOWN && scene->phase_age >= COUNTDOWN_TICKS) {
        session_enter(session, PHASE_PLAYING);
        return false;
    }
    if (scene->phase != PHASE_PLAYING) {
        /* The last blast burns out behind the result. */
        if (scene->world.over)
            world_step(&scene->world, input->commands, NULL);
        return false;
    }
    if (!(scene->game == GAME_ARENA ? play_arena : play_breakout)(session, input))
        return false;
    session_enter(session, PHASE_FINISHED);
    mode_get(scene->mode)->judge(session);
    return true;
}

/* How long a phase is shown before it is ripe, or -1 if it is not one to proceed from. */
static int ripening(enum phase phase)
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

bool session_is_ripe(const struct session *session)
{
    int ticks = ripening(session->scene.phase);

    return ticks >= 0 && session->scene.phase_age >= ticks;
}

void session_proceed(struct session *session)
{
    if (ripening(session->scene.phase) >= 0)
        mode_get(session->scene.mode)->advance(session);
}

void session_free(struct session *session)
{
    replay_free(&session->replay);
}
