#include <stdio.h>

#include "storage/replay_files.h"
#include "support/ui_harness.h"

/* A round of 7 seconds: it waits for five, and then blows itself up. */
static void begin_with_a_round(void)
{
    struct room_plan plan = arcade_plan(MODE_BATTLE, "pb");

    arcade_begin();
    arcade_play(&plan);
    arcade_await(PHASE_PLAYING);
    arcade_wait(4950);
    arcade_press(KEY_SPACE);
    arcade_await(PHASE_FINISHED);
    arcade_wait(1000);
}

static void go_to_the_list(void)
{
    arcade_press(KEY_ESCAPE);
    arcade_click("Quit to Menu");
    arcade_click("Replays");
}

static int count_kept(void)
{
    char names[4][REPLAY_FILE_NAME_SIZE];

    return replayfile_list(SHELF_KEPT, names, COUNT(names));
}

START_TEST(a_round_is_listed_kept_and_deleted)
{
    arcade_click("keep replay");
    arcade_press('v');
    ck_assert_int_eq(count_kept(), 1);
    arcade_wait(15000);
    go_to_the_list();
    assert_shows("Latest rounds");
    assert_shows("Kept");
    assert_shows("0:07");
    arcade_draw_everywhere();
    arcade_press(KEY_END);
    arcade_press('x');
    arcade_press(KEY_ENTER);
    ck_assert_int_eq(count_kept(), 1);
    arcade_press('x');
    arcade_choose("Delete");
    arcade_press(KEY_ENTER);
    ck_assert_int_eq(count_kept(), 0);
    arcade_press('v');
    ck_assert_int_eq(count_kept(), 1);
}
END_TEST

START_TEST(the_viewer_pauses_steps_seeks_and_changes_speed)
{
    go_to_the_list();
    arcade_press(KEY_ENTER);
    arcade_wait(1000);
    arcade_press(KEY_SPACE);
    assert_shows("paused at tick 20");
    ck_assert(arcade_is_still());
    arcade_type("..,");
    assert_shows("paused at tick 21");
    arcade_press(KEY_RIGHT);
    assert_shows("paused at tick 121");
    arcade_draw_everywhere();
    arcade_press(KEY_LEFT);
    arcade_press(KEY_UP);
    arcade_press(KEY_SPACE);
    arcade_wait(1000);
    arcade_press(KEY_SPACE);
    assert_shows("paused at tick 61");
    arcade_press(KEY_END);
    assert_shows("Ada self-destructed");
    assert_shows(" won");
    arcade_press(KEY_LEFT);
    assert_hides("self-destructed");
    arcade_press(KEY_ESCAPE);
    assert_shows("Latest rounds");
}
END_TEST

START_TEST(a_level_of_breakout_is_listed_and_shown)
{
    struct room_plan plan = arcade_plan(MODE_BREAKOUT, "p");
    char score[32];

    arcade_play(&plan);
    while (arcade.scene.phase != PHASE_OVER) {
        arcade_press(KEY_LEFT);
        arcade_press(KEY_SPACE);
        arcade_wait(1000);
    }
    snprintf(score, sizeof score, "Score %d ", arcade.scene.breakout.score);
    arcade_wait(1000);
    go_to_the_list();
    assert_shows("Not cleared");
    arcade_draw_everywhere();
    arcade_press(KEY_ENTER);
    assert_shows("Score 0 ");
    arcade_press(KEY_END);
    assert_shows("the end");
    assert_shows(score);
    arcade_draw_everywhere();
}
END_TEST

START_TEST(a_damaged_replay_is_listed_as_such)
{
    char path[FILE_PATH_SIZE];
    struct error error;

    ck_assert(replayfile_path(SHELF_KEPT, "bad.replay", path, &error));
    ck_assert(file_write(path, "junk", 4, &error));
    go_to_the_list();
    arcade_click("damaged");
    assert_shows("Cannot play it");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, begin_with_a_round, arcade_end);
    tcase_add_test(tests, a_round_is_listed_kept_and_deleted);
    tcase_add_test(tests, the_viewer_pauses_steps_seeks_and_changes_speed);
    tcase_add_test(tests, a_level_of_breakout_is_listed_and_shown);
    tcase_add_test(tests, a_damaged_replay_is_listed_as_such);
}
