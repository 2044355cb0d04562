/* The controls as the match screen applies and teaches them. */
#include "base/file.h"
#include "support/files.h"
#include "support/ui_harness.h"

static const struct player *const me = &harness.state.world.players[0];

static void start_battle(void)
{
    struct room_config config = ui_harness_plan(MODE_BATTLE, "pb");

    for (int i = 0; i < harness.catalog.rules_count; i++)
        harness.catalog.rules[i].rules.crates = 0;
    ui_harness_play(&config);
}

static void step(uint32_t key)
{
    ui_harness_input((struct input){.key = key, .mods = MOD_SHIFT});
    ui_harness_wait(120);
}

START_TEST(quick_steps_all_count_unless_movement_is_sticky)
{
    harness.settings.movement = _i ? MOVEMENT_STICKY : MOVEMENT_AUTO;
    start_battle();
    ui_harness_await(PHASE_PLAYING);
    for (int i = 0; i < 4; i++)
        step(KEY_RIGHT);
    if (!_i)
        step(KEY_DOWN);
    ui_harness_wait(2000);
    ck_assert_int_eq(player_tile(me).x, _i ? 3 : 5);
    ck_assert_int_eq(player_tile(me).y, _i ? 1 : 2);
}
END_TEST

START_TEST(the_first_game_alone_teaches_the_controls_in_force)
{
    harness.ui.releases = _i;
    start_battle();
    assert_shows(_i ? "Hold a direction to walk" : "to run. E stops");
    ui_harness_wait(9000);
    assert_shows(_i ? "Rather tap" : "Rather hold");
    ui_harness_wait(1500);
    assert_hides("Rather");
    match_leave(&harness.ui);
    start_battle();
    assert_hides("a direction");
}
END_TEST

START_TEST(the_first_record_of_teaching_is_still_read)
{
    copy_source_file("tests/released/taught-1.ini", storage_location(harness.ui.storage, "taught"));
    start_battle();
    assert_hides("a direction");
}
END_TEST

START_TEST(a_key_that_its_layout_makes_dead_is_explained)
{
    start_battle();
    ui_harness_type("x");
    assert_hides("Latin");
    ui_harness_input((struct input){.key = 0x3066, .text = 0x3066});
    assert_shows("switch to a Latin layout");
    ui_harness_input((struct input){.key = 'z', .text = 'z'});
    assert_shows("AZERTY");
}
END_TEST

START_TEST(a_gamepad_that_cannot_be_used_is_explained)
{
    ui_harness_input((struct input){.type = INPUT_PAD_UNMAPPED});
    assert_shows("SDL_GAMECONTROLLERCONFIG");
}
END_TEST

START_TEST(a_key_waits_for_the_tick_of_its_frame_unless_drawing_ahead_is_off)
{
    harness.settings.draw_ahead = _i;
    harness.ui.delay_ms = 300;
    start_battle();
    ui_harness_await(PHASE_PLAYING);

    int tick = harness.state.world.tick;

    harness.ui.shown_label = harness.ui.output.label;
    ui_harness_press(KEY_SPACE);
    ui_harness_wait(500);
    ck_assert_int_eq(harness.state.world.bombs[0].born, tick + 1 + (_i ? 300 / TICK_MS : 0));
}
END_TEST

START_TEST(breakouts_launch_waits_for_the_tick_of_its_frame_too)
{
    struct room_config config = ui_harness_plan(MODE_BREAKOUT, "p");

    harness.ui.delay_ms = 300;
    ui_harness_play(&config);
    ui_harness_await(PHASE_PLAYING);
    ui_harness_wait(2 * TICK_MS);
    harness.ui.shown_label = harness.ui.output.label;
    ui_harness_press(KEY_SPACE);
    ui_harness_wait(2 * TICK_MS);
    assert_hides("launches the ball");
    ck_assert_int_eq(harness.state.breakout.status, BREAKOUT_SERVING);
    ui_harness_wait(300);
    ck_assert_int_eq(harness.state.breakout.status, BREAKOUT_FLYING);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, ui_harness_begin, ui_harness_end);
    tcase_add_loop_test(tests, quick_steps_all_count_unless_movement_is_sticky, 0, 2);
    tcase_add_loop_test(tests, the_first_game_alone_teaches_the_controls_in_force, 0, 2);
    tcase_add_test(tests, the_first_record_of_teaching_is_still_read);
    tcase_add_test(tests, a_key_that_its_layout_makes_dead_is_explained);
    tcase_add_test(tests, breakouts_launch_waits_for_the_tick_of_its_frame_too);
    tcase_add_test(tests, a_gamepad_that_cannot_be_used_is_explained);
    tcase_add_loop_test(tests, a_key_waits_for_the_tick_of_its_frame_unless_drawing_ahead_is_off, 0,
                        2);
}
