#include "input/steering.h"

#include <stdio.h>

#include "support/suite.h"

static struct bindings bindings;
static struct steering steering;
static int64_t now;

static void begin(int players, unsigned pads, bool hold, bool releases)
{
    bindings_default(&bindings);
    steering_begin(&steering, &bindings, players, pads);
    steering.hold = hold;
    steering.releases = releases;
}

static const char *describe(const struct local_command *list, int count)
{
    static const char *const steers[] = {"", "hold", "turn", "step", "stop", "halt"};
    static const char *const dirs[] = {"", " up", " down", " left", " right"};
    static char text[200];
    int length = 0;

    text[0] = '\0';
    for (const struct local_command *each = list; each < list + count; each++)
        length += sprintf(text + length, "%d:%s%s%s%s", each->player, steers[each->command.steer],
                          dirs[each->command.dir], each->command.bomb ? "bomb" : "",
                          each->command.detonate ? "detonate" : "");
    return text;
}

static const char *give(struct input input, int after_ms)
{
    struct local_command out[MAX_LOCAL_PLAYERS];

    now += after_ms;
    return describe(out, steering_input(&steering, &input, now, out));
}

static const char *wait_ms(int ms)
{
    struct local_command out[MAX_LOCAL_PLAYERS];

    now += ms;
    return describe(out, steering_advance(&steering, now, out));
}

#define KEY(...)                 ((struct input){.key = __VA_ARGS__})
#define UP(...)                  ((struct input){.stroke = STROKE_RELEASE, .key = __VA_ARGS__})
#define assert_gives(input, out) ck_assert_str_eq(give(input, 200), out)

START_TEST(a_lone_player_has_every_key)
{
    begin(1, 1, false, false);
    assert_gives(KEY('w'), "0:turn up");
    assert_gives(KEY(KEY_LEFT), "0:turn left");
    assert_gives(KEY('l'), "0:turn right");
    assert_gives(KEY(KEY_ENTER), "0:bomb");
    assert_gives(KEY('.'), "0:stop");
    assert_gives(KEY('q'), "0:detonate");
    assert_gives(KEY(KEY_DOWN, .pad = 3), "0:hold down");
    assert_gives(KEY('x'), "");
    assert_gives(KEY('w', .mods = MOD_CTRL), "");
}
END_TEST

START_TEST(two_players_have_a_row_each)
{
    begin(2, 0, false, false);
    assert_gives(KEY('d'), "0:turn right");
    assert_gives(KEY(KEY_UP), "1:turn up");
    assert_gives(KEY(KEY_ENTER), "1:bomb");
    assert_gives(KEY('h'), "");
}
END_TEST

START_TEST(shift_with_an_arrow_steps_one_tile_but_a_capital_runs)
{
    begin(1, 0, false, false);
    assert_gives(KEY(KEY_UP, .mods = MOD_SHIFT), "0:step up");
    assert_gives(KEY('a', .mods = MOD_ALT), "0:step left");
    assert_gives(KEY('d', .text = 'D'), "0:turn right");
}
END_TEST

START_TEST(a_backlog_of_repeats_is_one_command)
{
    begin(1, 0, false, false);
    assert_gives(KEY('d'), "0:turn right");
    for (int i = 0; i < 500; i++)
        ck_assert_str_eq(give(KEY('d'), 0), "");
    ck_assert_str_eq(give(KEY('e'), 0), "0:stop");
}
END_TEST

START_TEST(one_press_is_one_bomb)
{
    begin(1, 0, false, false);
    assert_gives(KEY(' '), "0:bomb");
    for (int i = 0; i < 100; i++)
        ck_assert_str_eq(give(KEY(' '), 33), "");
    assert_gives(KEY(' ', .stroke = STROKE_REPEAT), "");
    assert_gives(UP(' '), "");
    ck_assert_str_eq(give(KEY(' '), 10), "0:bomb");
}
END_TEST

START_TEST(a_bomb_key_held_through_the_countdown_is_one_bomb_after_it)
{
    struct input repeat = KEY(' ', .stroke = _i ? STROKE_REPEAT : STROKE_PRESS);

    begin(1, 0, _i, _i);
    assert_gives(KEY(' '), "0:bomb");
    ck_assert_str_eq(give(repeat, 33), "");
    steering_start_play(&steering);
    ck_assert_str_eq(give(repeat, 33), "0:bomb");
    ck_assert_str_eq(give(repeat, 33), "");
}
END_TEST

START_TEST(bomb_then_run_in_one_packet_both_count)
{
    begin(1, 0, false, false);
    assert_gives(KEY('d'), "0:turn right");
    ck_assert_str_eq(give(KEY(' '), 0), "0:bomb");
    ck_assert_str_eq(give(KEY('d'), 0), "0:turn right");
}
END_TEST

START_TEST(holding_follows_the_newest_key_and_falls_back_to_the_older)
{
    begin(1, 0, true, true);
    assert_gives(KEY('d'), "0:hold right");
    assert_gives(KEY('d', .stroke = STROKE_REPEAT), "");
    assert_gives(KEY('w'), "0:turn up");
    assert_gives(UP('w'), "0:hold right");
    assert_gives(UP('s'), "");
    assert_gives(UP('d'), "0:halt");
}
END_TEST

START_TEST(a_key_held_since_before_the_round_counts)
{
    begin(1, 0, true, true);
    assert_gives(KEY('d', .stroke = STROKE_REPEAT), "0:hold right");
}
END_TEST

START_TEST(losing_the_focus_releases_all_keys)
{
    begin(2, 0, true, true);
    give(KEY('d'), 0);
    give(KEY(KEY_UP), 0);
    assert_gives(KEY(0, .type = INPUT_BLUR), "0:halt1:halt");
    assert_gives(UP('d'), "");
}
END_TEST

START_TEST(holding_without_releases_runs_while_repeats_come)
{
    begin(1, 0, true, false);
    assert_gives(KEY('d'), "0:step right");
    ck_assert_str_eq(wait_ms(600), "");
    ck_assert_str_eq(give(KEY('d'), 0), "0:step right");
    ck_assert_str_eq(give(KEY('d'), 33), "0:turn right");
    for (int i = 0; i < 30; i++) {
        give(KEY('d'), 0);
        ck_assert_str_eq(wait_ms(60), "");
    }
    ck_assert_str_eq(wait_ms(60), "0:stop");
}
END_TEST

static void begin_automatic(int players)
{
    begin(players, 0, false, false);
    steering.automatic = true;
}

static void hold_down(struct input input)
{
    give(input, 200);
    give(input, 660);
    for (int i = 0; i < 10; i++) {
        give(input, 0);
        ck_assert_str_eq(wait_ms(40), "");
    }
}

/* What follows a step, once the character has walked it. */
static const char *finish_step(void)
{
    struct local_command out[MAX_LOCAL_PLAYERS];

    for (int tick = 0; tick < 5; tick++)
        ck_assert_int_eq(steering_next_steps(&steering, tick == 0, out), 0);
    return describe(out, steering_next_steps(&steering, 1, out));
}

START_TEST(a_tap_runs_on_and_a_held_key_stops_when_let_go)
{
    begin_automatic(1);
    assert_gives(KEY('d'), "0:turn right");
    give(KEY('d'), 0);
    ck_assert_str_eq(wait_ms(1000), "");
    hold_down(KEY('d'));
    ck_assert_str_eq(wait_ms(60), "0:stop");

    steering.automatic = false;
    hold_down(KEY('d'));
    ck_assert_str_eq(wait_ms(1000), "");
}
END_TEST

START_TEST(repeats_that_another_key_ends_do_not_end_the_run)
{
    static const uint32_t others[] = {' ', KEY_UP, 'x'};

    begin_automatic(2);
    hold_down(KEY('d'));
    give(KEY(others[_i]), 0);
    ck_assert_str_eq(wait_ms(1000), "");
}
END_TEST

START_TEST(quick_steps_queue_and_a_run_waits_behind_them)
{
    begin_automatic(1);
    assert_gives(KEY(KEY_RIGHT, .mods = MOD_SHIFT), "0:step right");
    ck_assert_str_eq(give(KEY(KEY_RIGHT, .mods = MOD_SHIFT), 120), "");
    ck_assert_str_eq(give(KEY(KEY_DOWN, .mods = MOD_SHIFT), 120), "");
    ck_assert_str_eq(give(KEY(KEY_LEFT), 120), "");
    ck_assert_str_eq(finish_step(), "0:step right");
    ck_assert_str_eq(finish_step(), "0:step down");
    ck_assert_str_eq(finish_step(), "0:turn left");
    ck_assert_str_eq(finish_step(), "");
}
END_TEST

START_TEST(stopping_turning_back_or_letting_go_forgets_queued_steps)
{
    begin_automatic(1);
    for (int i = 0; i < 3; i++)
        give(KEY(KEY_RIGHT, .mods = MOD_SHIFT), 120);
    if (_i == 0)
        assert_gives(KEY('e'), "0:stop");
    else if (_i == 1)
        assert_gives(KEY(KEY_LEFT), "0:turn left");
    else
        hold_down(KEY(KEY_RIGHT, .mods = MOD_SHIFT));
    ck_assert_str_eq(finish_step(), "");
}
END_TEST

START_TEST(the_first_release_ever_seen_ends_its_run)
{
    begin_automatic(1);
    assert_gives(KEY('d'), "0:turn right");
    steering.hold = steering.releases = true;
    assert_gives(UP('d'), "0:halt");
}
END_TEST

START_TEST(the_usual_keys_are_positions_and_chosen_keys_are_characters)
{
    begin(1, 0, false, false);
    assert_gives(KEY(0x446, .position = 'w'), "0:turn up");
    assert_gives(KEY('q', .position = 'a'), "0:turn left");
    assert_gives(KEY('?', .position = 'd'), "");
    bindings_azerty(&bindings);
    assert_gives(KEY('z'), "0:turn up");
    assert_gives(KEY('q', .position = 'a'), "0:turn left");
    assert_gives(KEY('a', .position = 'q'), "0:detonate");
    assert_gives(KEY('w', .position = 'z'), "");
    assert_gives(KEY(0x44b, .position = 's'), "0:turn down");
}
END_TEST

START_TEST(the_keypad_walks_for_the_second_player)
{
    begin(2, 0, false, false);
    assert_gives(KEY('8'), "1:turn up");
    assert_gives(KEY('6'), "1:turn right");
    assert_gives(KEY('5'), "1:stop");
    assert_gives(KEY('0'), "1:bomb");
    assert_gives(KEY('7'), "");
}
END_TEST

START_TEST(eight_players_have_a_gamepad_each)
{
    begin(8, 0xff, false, false);
    assert_gives(KEY(KEY_ENTER, .pad = 1), "0:bomb");
    assert_gives(KEY(KEY_ENTER, .pad = 8), "7:bomb");
}
END_TEST

START_TEST(gamepads_go_to_the_last_players_and_may_come_and_go)
{
    begin(4, 0x5, false, false);
    assert_gives(KEY(KEY_ENTER, .pad = 1), "2:bomb");
    assert_gives(KEY(KEY_LEFT, .pad = 3), "3:hold left");
    assert_gives(KEY(0, .type = INPUT_PAD_REMOVED, .pad = 3), "3:halt");
    assert_gives(KEY(0, .type = INPUT_PAD_ADDED, .pad = 2), "");
    assert_gives(KEY(KEY_PAD_B, .pad = 2), "3:detonate");
}
END_TEST

START_TEST(the_paddle_is_nudged_by_presses_and_driven_by_held_keys)
{
    struct paddle_command command;

    begin(1, 0, false, false);
    ck_assert(steering_paddle(&steering, &KEY(KEY_LEFT), &command));
    ck_assert_int_eq(command.move, PADDLE_NUDGE_LEFT);
    ck_assert(steering_paddle(&steering, &KEY(' '), &command) && command.launch);
    ck_assert(!steering_paddle(&steering, &KEY('w'), &command));

    begin(1, 0, true, true);
    ck_assert(steering_paddle(&steering, &KEY('d'), &command));
    ck_assert_int_eq(command.move, PADDLE_RIGHT);
    ck_assert(steering_paddle(&steering, &UP('d'), &command));
    ck_assert_int_eq(command.move, PADDLE_STOP);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_lone_player_has_every_key);
    tcase_add_test(tests, two_players_have_a_row_each);
    tcase_add_test(tests, shift_with_an_arrow_steps_one_tile_but_a_capital_runs);
    tcase_add_test(tests, a_backlog_of_repeats_is_one_command);
    tcase_add_test(tests, one_press_is_one_bomb);
    tcase_add_loop_test(tests, a_bomb_key_held_through_the_countdown_is_one_bomb_after_it, 0, 2);
    tcase_add_test(tests, bomb_then_run_in_one_packet_both_count);
    tcase_add_test(tests, holding_follows_the_newest_key_and_falls_back_to_the_older);
    tcase_add_test(tests, a_key_held_since_before_the_round_counts);
    tcase_add_test(tests, losing_the_focus_releases_all_keys);
    tcase_add_test(tests, holding_without_releases_runs_while_repeats_come);
    tcase_add_test(tests, a_tap_runs_on_and_a_held_key_stops_when_let_go);
    tcase_add_loop_test(tests, repeats_that_another_key_ends_do_not_end_the_run, 0, 3);
    tcase_add_test(tests, quick_steps_queue_and_a_run_waits_behind_them);
    tcase_add_loop_test(tests, stopping_turning_back_or_letting_go_forgets_queued_steps, 0, 3);
    tcase_add_test(tests, the_first_release_ever_seen_ends_its_run);
    tcase_add_test(tests, the_usual_keys_are_positions_and_chosen_keys_are_characters);
    tcase_add_test(tests, the_keypad_walks_for_the_second_player);
    tcase_add_test(tests, eight_players_have_a_gamepad_each);
    tcase_add_test(tests, gamepads_go_to_the_last_players_and_may_come_and_go);
    tcase_add_test(tests, the_paddle_is_nudged_by_presses_and_driven_by_held_keys);
}
