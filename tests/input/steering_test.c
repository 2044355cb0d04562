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
    tcase_add_test(tests, bomb_then_run_in_one_packet_both_count);
    tcase_add_test(tests, holding_follows_the_newest_key_and_falls_back_to_the_older);
    tcase_add_test(tests, a_key_held_since_before_the_round_counts);
    tcase_add_test(tests, losing_the_focus_releases_all_keys);
    tcase_add_test(tests, holding_without_releases_runs_while_repeats_come);
    tcase_add_test(tests, gamepads_go_to_the_last_players_and_may_come_and_go);
    tcase_add_test(tests, the_paddle_is_nudged_by_presses_and_driven_by_held_keys);
}
