#include <math.h>

#include "base/rng.h"
#include "game/breakout/breakout.h"
#include "match/session.h"
#include "support/arena_fixture.h"

static struct breakout game;
static const struct paddle_command keep;

/* An almost empty field, with the ball in flight straight up or down. */
static void fly(int x, int y, int dy)
{
    breakout_begin(&game);
    breakout_load(&game, &(struct breakout_level){.bricks[0][0] = BRICK_PLAIN});
    game.status = BREAKOUT_FLYING;
    game.x = x * BALL_FINE;
    game.y = y * BALL_FINE;
    game.dy = dy * BALL_FINE;
}

static void run_until(int news)
{
    for (int tick = 0; tick < 200; tick++) {
        breakout_step(&game, keep);
        if (game.news & news)
            return;
    }
    ck_abort_msg("no news %d", news);
}

START_TEST(the_ball_rides_the_paddle_until_it_is_launched)
{
    breakout_begin(&game);
    breakout_load(&game, &shipped_catalog()->breakout_levels[0]);
    breakout_step(&game, (struct paddle_command){PADDLE_JUMP, 200, false});
    breakout_step(&game, keep);
    ck_assert_int_eq(game.x, 200 * BALL_FINE);

    int y = game.y;

    breakout_step(&game, (struct paddle_command){.launch = true});
    breakout_step(&game, keep);
    ck_assert_double_eq_tol(hypot(game.x - 200 * BALL_FINE, game.y - y) / BALL_FINE * 20, 300, 2);
}
END_TEST

START_TEST(the_paddle_sets_the_direction_and_keeps_the_speed)
{
    int offset = (_i - 4) * PADDLE_WIDTH / 8;

    fly(FIELD_WIDTH / 2 + offset, 500, 1);
    run_until(BREAKOUT_HIT_PADDLE);
    ck_assert_double_eq_tol(atan2(game.dx, -game.dy) * 180 / M_PI, (_i - 4) * 15, 0.3);
    ck_assert_double_eq_tol(hypot(game.dx, game.dy), BALL_FINE, 4);
    ck_assert_int_eq(game.speed, 300 * BALL_FINE);
}
END_TEST

START_TEST(a_reinforced_brick_cracks_and_then_breaks)
{
    fly(FIELD_WIDTH / 2 + 20, 500, -1);
    game.paddle = game.target = FIELD_WIDTH / 2 + 20;
    game.level.bricks[3][6] = BRICK_REINFORCED;
    run_until(BREAKOUT_CRACKED);
    ck_assert_int_eq(game.level.bricks[3][6], BRICK_CRACKED);
    run_until(BREAKOUT_BROKE);
    ck_assert_int_eq(game.level.bricks[3][6], BRICK_NONE);
    ck_assert_int_eq(game.score, CRACK_POINTS + CRACKED_POINTS);
}
END_TEST

START_TEST(speed_rises_five_percent_for_each_row_first_breached_up_to_700)
{
    static const int speeds[][2] = {{300, 315}, {690, 700}};

    for (int i = 0; i < COUNT(speeds); i++) {
        fly(FIELD_WIDTH / 2 + 20, 500, -1);
        game.paddle = game.target = FIELD_WIDTH / 2 + 20;
        game.speed = speeds[i][0] * BALL_FINE;
        for (int again = 0; again < 2; again++) {
            game.level.bricks[3][6] = BRICK_PLAIN;
            run_until(BREAKOUT_BROKE);
            ck_assert_int_eq(game.speed, speeds[i][1] * BALL_FINE);
        }
        breakout_load(&game, &shipped_catalog()->breakout_levels[1]);
        ck_assert_int_eq(game.speed, speeds[i][1] * BALL_FINE);
    }
}
END_TEST

START_TEST(three_misses_lose_the_game)
{
    fly(20, 500, 1);
    for (int lives = 2; lives >= 0; lives--) {
        game.status = BREAKOUT_FLYING;
        game.x = 20 * BALL_FINE;
        game.dy = BALL_FINE;
        run_until(BREAKOUT_MISSED);
        ck_assert_int_eq(game.lives, lives);
        ck_assert_int_eq(game.status, lives ? BREAKOUT_SERVING : BREAKOUT_LOST);
    }
}
END_TEST

static bool is_in_a_brick(const struct breakout_level *level, int x, int y)
{
    int column = (x / BALL_FINE - BRICKS_LEFT + BRICK_WIDTH) / BRICK_WIDTH - 1;
    int row = (y / BALL_FINE - BRICKS_TOP + 2 * BRICK_HEIGHT) / BRICK_HEIGHT - 2;

    return column >= 0 && column < BRICK_COLUMNS && row >= 0 && row < BRICK_ROWS &&
           level->bricks[row][column];
}

START_TEST(the_ball_never_passes_through_a_brick_or_leaves_sideways_at_any_speed)
{
    struct rng rng = {5};

    for (int trial = 0; trial < 300; trial++) {
        double angle = rng_below(&rng, 1200) / 600.0 - 1;

        fly(10 + rng_below(&rng, FIELD_WIDTH - 20), 500, 0);
        game.dx = (int)(sin(angle) * BALL_FINE);
        game.dy = (int)(-cos(angle) * BALL_FINE);
        game.speed = (300 + rng_below(&rng, 401)) * BALL_FINE;
        for (int i = 0; i < 40; i++)
            game.level.bricks[rng_below(&rng, 8)][rng_below(&rng, 12)] = BRICK_REINFORCED;
        for (int tick = 0; tick < 100 && game.status == BREAKOUT_FLYING; tick++) {
            struct breakout before = game;

            breakout_step(&game, keep);
            if (game.x < BALL_RADIUS * BALL_FINE ||
                game.x > (FIELD_WIDTH - BALL_RADIUS) * BALL_FINE ||
                is_in_a_brick(&game.level, game.x, game.y))
                ck_abort_msg("trial %d: the ball is where it cannot be", trial);
            /* With no bounce its path was straight, and every point of that must be free. */
            for (int i = 0; !game.news && i < 32; i++)
                if (is_in_a_brick(&before.level, before.x + (game.x - before.x) * i / 32,
                                  before.y + (game.y - before.y) * i / 32))
                    ck_abort_msg("trial %d: the ball skipped a brick", trial);
        }
    }
}
END_TEST

/* Follows the ball with the nudges of a plain keyboard, a little off centre so as to sweep. */
static struct paddle_command solver(const struct breakout *seen, int bias)
{
    int gap = seen->x / BALL_FINE + bias - seen->paddle;
    struct paddle_command command = {.launch = true};

    if (abs_int(gap) > PADDLE_WIDTH / 6)
        command.move = gap < 0 ? PADDLE_NUDGE_LEFT : PADDLE_NUDGE_RIGHT;
    return command;
}

START_TEST(a_pilot_with_plain_keys_clears_all_five_levels)
{
    static struct session session;
    struct setup setup;
    struct error error;
    struct rng rng = {1};
    int bias = 0;

    setup_default(&setup, MODE_BREAKOUT);
    ck_assert(session_start(&session, &setup, shipped_catalog(), &error));
    for (int tick = 0; tick < 60000 && session.state.phase != PHASE_OVER; tick++) {
        if (session.state.breakout.news & BREAKOUT_HIT_PADDLE)
            bias = rng_below(&rng, 41) - 20;
        session_tick(&session,
                     &(struct session_input){{{.paddle = solver(&session.state.breakout, bias)}}});
        session_proceed(&session);
    }
    ck_assert_int_eq(session.state.round, 5);
    ck_assert_int_eq(session.state.champions, 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_ball_rides_the_paddle_until_it_is_launched);
    tcase_add_loop_test(tests, the_paddle_sets_the_direction_and_keeps_the_speed, 0, 9);
    tcase_add_test(tests, a_reinforced_brick_cracks_and_then_breaks);
    tcase_add_test(tests, speed_rises_five_percent_for_each_row_first_breached_up_to_700);
    tcase_add_test(tests, three_misses_lose_the_game);
    tcase_add_test(tests, the_ball_never_passes_through_a_brick_or_leaves_sideways_at_any_speed);
    tcase_add_test(tests, a_pilot_with_plain_keys_clears_all_five_levels);
}
