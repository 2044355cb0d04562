#include "match/prediction.h"

#include "game/arena/visibility.h"
#include "support/arena_fixture.h"

#define LANE "############### #1............# #.#.#.#.#.#.#.# #............2#"

static struct arena_fixture fixture;
static struct prediction prediction;
static struct session_state state;
static const struct world *const shown = &prediction.shown.world;

static void snapshot(int delay_ms)
{
    world_visible(&state.world, &fixture.world, 1);
    prediction_set_delay(&prediction, delay_ms);
    prediction_update(&prediction, &state, 1);
    state.phase_age++;
}

static void begin(const char *picture, int delay_ms)
{
    fixture_begin(&fixture, "classic", picture);
    prediction = (struct prediction){0};
    state = (struct session_state){.phase = PHASE_PLAYING};
    snapshot(delay_ms);
}

/* The hub's part: it takes what is due, plays a tick and sends a snapshot. */
static void run(int ticks, int delay_ms)
{
    for (; ticks > 0; ticks--) {
        struct pending_command due;

        while (prediction_take_due(&prediction, &due))
            fixture.commands[due.seat] = due.command.arena;
        fixture_run(&fixture, 1);
        snapshot(delay_ms);
    }
}

static void press(struct command command)
{
    prediction_add(
        &prediction,
        (struct pending_command){prediction_shown_tick(&prediction), 0, {.arena = command}, false});
}

START_TEST(a_bomb_lands_on_the_tile_that_was_shown)
{
    int delay_ms = 50 * (_i % GAME_MAX_LEAD + 1);

    begin(LANE, delay_ms);
    press((struct command){.steer = STEER_TURN, .dir = DIR_RIGHT});
    run(10 + _i, delay_ms);

    struct point tile = player_tile(&shown->players[0]);

    ck_assert_int_gt(tile.x, 1);
    press((struct command){.bomb = true});
    run(1, delay_ms);
    ck_assert_int_eq(shown->bomb_count, 1);

    int due = shown->bombs[0].due;

    run(GAME_MAX_LEAD, delay_ms);
    assert_point(fixture.world.bombs[0].at, tile.x, tile.y);
    ck_assert_int_eq(fixture.world.bombs[0].due, due);
}
END_TEST

START_TEST(fire_is_led_but_no_death_or_result)
{
    begin(LANE, 200);
    fixture_plant(&fixture, 1, point_at(2, 1), 2, 3);
    run(1, 200);
    ck_assert(world_tile(shown, point_at(1, 1))->flags & TILE_FIRE);
    ck_assert_int_eq(shown->players[0].state, PLAYER_ALIVE);
    ck_assert(!shown->over);
    run(2, 200);
    ck_assert_int_eq(shown->players[0].state, PLAYER_DEAD);
}
END_TEST

START_TEST(an_item_is_taken_only_in_the_true_world_and_a_hidden_one_stays_hidden)
{
    begin("####### #1....# #.##.## #.+..2#", 300);
    fixture.world.tiles[1][2].item = ITEM_FIRE;
    fixture.world.tiles[3][2].item = ITEM_BOMB;
    fixture_plant(&fixture, 1, point_at(3, 3), 1, 5);
    fixture_steer(&fixture, 0, STEER_TURN, DIR_RIGHT);
    run(2, 300);
    assert_point(player_tile(&shown->players[0]), 2, 1);
    ck_assert_int_eq(shown->tiles[1][2].item, ITEM_FIRE);
    ck_assert_int_eq(shown->players[0].range, 1);
    ck_assert(shown->tiles[3][2].flags & TILE_FIRE);
    ck_assert_int_eq(shown->tiles[3][2].item, ITEM_NONE);
}
END_TEST

START_TEST(opponents_are_not_led)
{
    begin(LANE, 250);
    fixture_steer(&fixture, 1, STEER_TURN, DIR_LEFT);
    run(8, 250);
    ck_assert(point_equal(shown->players[1].body.at, fixture.world.players[1].body.at));
}
END_TEST

START_TEST(a_late_stop_is_eased_back_one_way)
{
    begin(LANE, 300);
    press((struct command){.steer = STEER_TURN, .dir = DIR_RIGHT});
    run(30, 300);
    fixture_steer(&fixture, 0, STEER_HALT, DIR_NONE);

    int x = shown->players[0].body.at.x, true_x = fixture.world.players[0].body.at.x;

    ck_assert_int_eq(x - true_x, 3);
    run(1, 300);
    ck_assert_int_eq(shown->players[0].body.at.x, true_x + 1);
    run(1, 300);
    ck_assert_int_eq(shown->players[0].body.at.x, true_x);
}
END_TEST

/* Each picture is the true world of `lead` ticks later, whatever the floor does. */
START_TEST(a_run_over_any_floor_is_foreseen_exactly)
{
    enum { LEAD = 4, TICKS = 50 };
    struct player seen[TICKS];

    begin(LANE, LEAD * TICK_MS);
    fixture.world.tiles[1][4].floor = _i;
    if (tile_is_portal(&fixture.world.tiles[1][4]))
        fixture.world.tiles[1][6].floor = _i;
    press((struct command){.steer = STEER_TURN, .dir = DIR_RIGHT});
    for (int tick = 0; tick < TICKS; tick++) {
        const struct player *real = &fixture.world.players[0];

        run(1, LEAD * TICK_MS);
        seen[tick] = shown->players[0];
        if (tick < LEAD)
            continue;
        assert_point(seen[tick - LEAD].body.at, real->body.at.x, real->body.at.y);
        ck_assert_int_eq(seen[tick - LEAD].flight.ticks, real->flight.ticks);
    }
}
END_TEST

START_TEST(jitter_leaves_the_lead_alone_and_a_lasting_change_moves_it)
{
    begin(LANE, 145);
    for (int i = 0; i < 40; i++) {
        run(5, i % 2 ? 95 : 170);
        ck_assert_int_eq(prediction.lead, 3);
    }
    run(TICKS_PER_SECOND, 2000);
    ck_assert_int_eq(prediction.lead, GAME_MAX_LEAD);
    run(5 * TICKS_PER_SECOND, 80);
    ck_assert_int_eq(prediction.lead, 2);
    run(1, 0);
    ck_assert(!prediction.active);
}
END_TEST

START_TEST(a_flood_of_commands_keeps_its_bomb_and_its_last_word)
{
    begin(LANE, 150);
    press((struct command){.bomb = true});
    for (int i = 0; i < 1000; i++)
        press((struct command){.steer = STEER_TURN, .dir = i % 2 ? DIR_RIGHT : DIR_UP});
    run(12, 150);
    ck_assert_int_eq(fixture.world.bomb_count, 1);
    ck_assert_int_eq(fixture.world.players[0].body.heading, DIR_RIGHT);
}
END_TEST

START_TEST(a_command_already_sent_shows_at_once_and_is_not_due_again)
{
    struct pending_command due;

    begin(LANE, 150);
    prediction_add(&prediction,
                   (struct pending_command){
                       prediction_shown_tick(&prediction), 0, {.arena.bomb = true}, true});
    for (int i = 0; i < prediction.lead; i++) {
        ck_assert(!prediction_take_due(&prediction, &due));
        run(1, 150);
        ck_assert_int_eq(shown->bomb_count, 1);
    }
}
END_TEST

START_TEST(breakouts_ball_is_led_but_never_lost_early)
{
    struct breakout *game = &state.breakout;
    const struct breakout *ahead = &prediction.shown.breakout;

    prediction = (struct prediction){0};
    state = (struct session_state){.phase = PHASE_PLAYING, .game = GAME_BREAKOUT};
    breakout_begin(game);
    breakout_load(game, &(struct breakout_level){.bricks = {{BRICK_PLAIN}}});
    breakout_step(game, (struct paddle_command){.launch = true});
    breakout_step(game, (struct paddle_command){.move = PADDLE_JUMP});
    prediction_set_delay(&prediction, 200);
    prediction_update(&prediction, &state, 1);
    ck_assert_int_lt(ahead->y, game->y - 50 * BALL_FINE);
    for (; game->y <= PADDLE_TOP * BALL_FINE; state.phase_age++) {
        prediction_update(&prediction, &state, 1);
        ck_assert_int_le(ahead->y, PADDLE_TOP * BALL_FINE);
        ck_assert(ahead->lives == BREAKOUT_LIVES && ahead->status == BREAKOUT_FLYING);
        breakout_step(game, (struct paddle_command){0});
    }
}
END_TEST

START_TEST(a_command_does_not_outlast_its_game)
{
    struct pending_command due;

    begin(LANE, 200);
    press((struct command){.bomb = true});
    state = (struct session_state){.phase = PHASE_COUNTDOWN, .game = GAME_BREAKOUT};
    breakout_begin(&state.breakout);
    prediction_update(&prediction, &state, 1);
    ck_assert(!prediction_take_due(&prediction, &due));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_bomb_lands_on_the_tile_that_was_shown, 0, 2 * GAME_MAX_LEAD);
    tcase_add_test(tests, fire_is_led_but_no_death_or_result);
    tcase_add_test(tests, an_item_is_taken_only_in_the_true_world_and_a_hidden_one_stays_hidden);
    tcase_add_test(tests, opponents_are_not_led);
    tcase_add_test(tests, a_late_stop_is_eased_back_one_way);
    tcase_add_loop_test(tests, a_run_over_any_floor_is_foreseen_exactly, 0, FLOOR_COUNT);
    tcase_add_test(tests, jitter_leaves_the_lead_alone_and_a_lasting_change_moves_it);
    tcase_add_test(tests, a_flood_of_commands_keeps_its_bomb_and_its_last_word);
    tcase_add_test(tests, a_command_already_sent_shows_at_once_and_is_not_due_again);
    tcase_add_test(tests, a_command_does_not_outlast_its_game);
    tcase_add_test(tests, breakouts_ball_is_led_but_never_lost_early);
}
