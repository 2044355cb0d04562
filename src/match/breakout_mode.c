#include "match/breakout_mode.h"

#include "match/session.h"

static void begin_level(struct session *session)
{
    struct scene *scene = &session->scene;

    if (scene->round == 0)
        breakout_begin(&scene->breakout);
    session_begin_breakout(session, &session->catalog->walls[scene->round++]);
}

static void judge_level(struct session *session)
{
    struct scene *scene = &session->scene;
    bool cleared = scene->breakout.status == BREAKOUT_CLEARED;

    scene->standings[0].points = scene->breakout.score;
    scene->standings[0].wins += cleared;
    if (!cleared || scene->round == session->catalog->wall_count) {
        scene->champions = cleared;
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
    .judge = judge_level,
    .advance = begin_level,
};
