/*
 * The pilot plays the whole story, which shows that it can be won.
 * With BOOM_PILOT_RUNS=N it plays N times over and prints its deaths: see docs/story.md.
 */
#include <stdio.h>
#include <stdlib.h>

#include "match/session.h"
#include "match/story_mode.h"
#include "support/arena_fixture.h"
#include "support/quest_solver.h"

enum { STAGES = 20, WORLDS = 4, LAPSES = 25, MOST_GAMES = 60 };

struct logbook {
    int deaths[STAGES], ticks[STAGES], clears[STAGES];
};

static struct session session;

/* It serves the ball and stands aside: a wall is Breakout's to test. */
static void play_round(struct quest_solver *pilots)
{
    struct session_input input = {0};
    const struct session_state *state = &session.state;

    if (state->game == GAME_BREAKOUT)
        input.commands[0].paddle = (struct paddle_command){PADDLE_LEFT, .launch = true};
    do {
        for (int i = 0; i < session.setup.seats; i++)
            if (state->game == GAME_ARENA && state->phase == PHASE_PLAYING)
                input.commands[i].arena = quest_solver_decide(&pilots[i], &state->world);
    } while (!session_tick(&session, &input));
}

static void start(struct setup setup)
{
    struct error error;

    session_free(&session);
    ck_assert_msg(session_start(&session, &setup, shipped_catalog(), &error), "%s", error.text);
}

/* Plays from card to card, and continues after each Game Over. */
static void play_story(enum difficulty difficulty, uint64_t seed, struct logbook *log)
{
    struct quest_solver solver = {0, LAPSES, .rng = {seed}};
    const struct session_state *state = &session.state;
    struct setup setup;

    setup_default(&setup, MODE_STORY);
    setup.progress = progress_new(difficulty);
    setup.seed = seed;
    start(setup);
    for (int games = 1; !state->champions; session_proceed(&session)) {
        if (state->phase == PHASE_OVER) {
            ck_assert_msg(games++ < MOST_GAMES, "stuck at stage %d", state->round);
            session.setup.seed = rng_next(&solver.rng);
            start(session.setup);
        }

        int before = state->standings[0].deaths;

        session_proceed(&session);
        play_round(&solver);
        if (state->game != GAME_ARENA)
            continue;
        log->deaths[state->round - 1] += state->standings[0].deaths - before;
        log->ticks[state->round - 1] += state->world.tick;
        log->clears[state->round - 1] += state->world.winners;
    }
}

static int deaths_in_world(const struct logbook *log, int world)
{
    int deaths = 0;

    for (int stage = 0; stage < STAGES; stage++)
        if (story_number(shipped_catalog(), stage).world == world)
            deaths += log->deaths[stage];
    return deaths;
}

START_TEST(every_stage_and_boss_can_be_cleared)
{
    struct logbook log = {0};

    ck_assert_int_eq(shipped_catalog()->stage_count, STAGES);
    play_story(DIFFICULTY_NORMAL, 1, &log);
    for (int stage = 0; stage < STAGES; stage++)
        ck_assert_int_eq(log.clears[stage], 1);
    ck_assert_int_lt(deaths_in_world(&log, 1) + deaths_in_world(&log, 2),
                     deaths_in_world(&log, 3) + deaths_in_world(&log, 4));
    ck_assert_msg(replay_verify(&session.replay, &(struct error){0}), "the last boss drifts");
    session_free(&session);
}
END_TEST

START_TEST(the_first_waves_of_a_hunt_can_be_won)
{
    struct quest_solver solver = {.rng = {1}};
    struct setup setup;

    setup_default(&setup, MODE_HUNT);
    start(setup);
    for (int tries = 0; session.setup.progress.stage < 2; tries++) {
        ck_assert_int_lt(tries, 10);
        play_round(&solver);
        session.setup.seed++;
        start(session.setup);
    }
    session_free(&session);
}
END_TEST

static int runs_asked(void)
{
    const char *text = getenv("BOOM_PILOT_RUNS");

    return text ? (int)strtol(text, NULL, 10) : 0;
}

START_TEST(deaths_rise_from_world_to_world)
{
    struct logbook log = {0};
    double runs = runs_asked();

    for (int run = 0; run < runs_asked(); run++)
        play_story(_i, (uint64_t)run + 1, &log);
    for (int stage = 0; stage < STAGES; stage++)
        printf("# %-6s %-24s %5.2f deaths %4.0f s\n", difficulty_kinds[_i].name,
               shipped_catalog()->stages[stage].id, log.deaths[stage] / runs,
               log.ticks[stage] / runs / TICKS_PER_SECOND);
    fflush(stdout);
    for (int world = 1; world < WORLDS; world++)
        ck_assert_int_lt(deaths_in_world(&log, world), deaths_in_world(&log, world + 1));
    session_free(&session);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_stage_and_boss_can_be_cleared);
    tcase_add_test(tests, the_first_waves_of_a_hunt_can_be_won);
    if (runs_asked() > 0) {
        tcase_set_timeout(tests, 60.0 * runs_asked());
        tcase_add_loop_test(tests, deaths_rise_from_world_to_world, 0, DIFFICULTY_COUNT);
    }
}
