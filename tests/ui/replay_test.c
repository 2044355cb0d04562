#include <stdio.h>

#include "storage/replay_files.h"
#include "support/files.h"
#include "support/ui_harness.h"
#include "ui/replay/replay_display.h"

/* A round of 7 seconds: it waits for five, and then blows itself up. */
static void begin_with_a_round(void)
{
    struct room_config config = ui_harness_plan(MODE_BATTLE, "pb");

    ui_harness_begin();
    ui_harness_play(&config);
    ui_harness_await(PHASE_PLAYING);
    ui_harness_wait(4950);
    ui_harness_press(KEY_SPACE);
    ui_harness_await(PHASE_FINISHED);
    ui_harness_wait(1000);
}

static void go_to_the_list(void)
{
    ui_harness_press(KEY_ESCAPE);
    ui_harness_click("Quit to Menu");
    ui_harness_click("Replays");
}

static int count_kept(void)
{
    struct folder kept = replay_file_list(REPLAYS_KEPT);
    int count = kept.count;

    folder_free(&kept);
    return count;
}

START_TEST(a_round_is_listed_kept_and_deleted)
{
    ui_harness_click("keep replay");
    ui_harness_press('v');
    ck_assert_int_eq(count_kept(), 1);
    ui_harness_wait(15000);
    go_to_the_list();
    assert_shows("Latest rounds");
    assert_shows("Kept");
    assert_shows("0:07");
    ui_harness_draw_everywhere();
    ui_harness_press(KEY_END);
    ui_harness_press('x');
    ui_harness_press(KEY_ENTER);
    ck_assert_int_eq(count_kept(), 1);
    ui_harness_press('x');
    ui_harness_choose("Delete");
    ui_harness_press(KEY_ENTER);
    ck_assert_int_eq(count_kept(), 0);
    ui_harness_press('v');
    ck_assert_int_eq(count_kept(), 1);
}
END_TEST

START_TEST(each_seat_of_a_replay_has_a_character_of_its_own)
{
    static struct replay_display shown;
    const struct buffer *bytes =
        contents_of(source_path("tests/released/replays/boss-warden.replay"));
    struct replay replay = {0};
    struct error error;

    ck_assert(replay_decode(&replay, bytes->data, bytes->length, &error));
    replay_display_begin(&shown, &replay);
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        ck_assert_int_eq(match_portrait(&shown.match, seat, POSE_STAND, 0).character, seat);
    replay_free(&replay);
}
END_TEST

static void put_damaged(enum replay_folder folder, const char *name)
{
    char path[FILE_PATH_SIZE];
    struct error error;

    ck_assert(replay_file_path(folder, name, path, &error) && file_write(path, "x", 1, &error));
}

START_TEST(the_round_that_is_kept_is_the_one_played_in_this_window)
{
    char path[FILE_PATH_SIZE];
    struct error error;

    put_damaged(REPLAYS_RECENT, "99990101-000000-01.replay");
    ui_harness_press('v');
    ck_assert(replay_file_path(REPLAYS_KEPT, harness.ui.last_replay, path, &error));
    ck_assert(file_exists(path));
}
END_TEST

START_TEST(a_long_list_has_pages_that_reach_every_replay)
{
    for (int i = 0; i < 150; i++) {
        char name[128];

        snprintf(name, sizeof name, "old-%03d-%070d.replay", i, 0);
        put_damaged(REPLAYS_KEPT, name);
    }
    go_to_the_list();
    assert_shows("1/2");
    ui_harness_press(KEY_RIGHT);
    assert_shows("old-050");
    ui_harness_press(KEY_END);
    assert_shows("old-000");
}
END_TEST

START_TEST(the_viewer_pauses_steps_seeks_and_changes_speed)
{
    go_to_the_list();
    ui_harness_press(KEY_ENTER);
    ui_harness_wait(1000);
    ui_harness_press(KEY_SPACE);
    assert_shows("paused at tick 20");
    ck_assert(ui_harness_is_still());
    ui_harness_type("..,");
    assert_shows("paused at tick 21");
    ui_harness_press(KEY_RIGHT);
    assert_shows("paused at tick 121");
    ui_harness_draw_everywhere();
    ui_harness_press(KEY_LEFT);
    ui_harness_press(KEY_UP);
    ui_harness_press(KEY_SPACE);
    ui_harness_wait(1000);
    ui_harness_press(KEY_SPACE);
    assert_shows("paused at tick 61");
    ui_harness_press(KEY_END);
    assert_shows("Ada self-destructed");
    assert_shows(" won");
    ui_harness_press(KEY_LEFT);
    assert_hides("self-destructed");
    ui_harness_press(KEY_ESCAPE);
    assert_shows("Latest rounds");
}
END_TEST

START_TEST(a_level_of_breakout_is_listed_and_shown)
{
    struct room_config config = ui_harness_plan(MODE_BREAKOUT, "p");
    char score[32];

    ui_harness_play(&config);
    while (harness.state.phase != PHASE_OVER) {
        ui_harness_press(KEY_LEFT);
        ui_harness_press(KEY_SPACE);
        ui_harness_wait(1000);
    }
    snprintf(score, sizeof score, "Score %d ", harness.state.breakout.score);
    ui_harness_wait(1000);
    go_to_the_list();
    assert_shows("Not cleared");
    ui_harness_draw_everywhere();
    ui_harness_press(KEY_ENTER);
    assert_shows("Score 0 ");
    ui_harness_press(KEY_END);
    assert_shows("the end");
    assert_shows(score);
    ui_harness_draw_everywhere();
}
END_TEST

START_TEST(a_damaged_replay_is_listed_as_such)
{
    char path[FILE_PATH_SIZE];
    struct error error;

    ck_assert(replay_file_path(REPLAYS_KEPT, "bad.replay", path, &error));
    ck_assert(file_write(path, "junk", 4, &error));
    go_to_the_list();
    ui_harness_click("damaged");
    assert_shows("Cannot play it");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, begin_with_a_round, ui_harness_end);
    tcase_add_test(tests, a_round_is_listed_kept_and_deleted);
    tcase_add_test(tests, each_seat_of_a_replay_has_a_character_of_its_own);
    tcase_add_test(tests, the_round_that_is_kept_is_the_one_played_in_this_window);
    tcase_add_test(tests, a_long_list_has_pages_that_reach_every_replay);
    tcase_add_test(tests, the_viewer_pauses_steps_seeks_and_changes_speed);
    tcase_add_test(tests, a_level_of_breakout_is_listed_and_shown);
    tcase_add_test(tests, a_damaged_replay_is_listed_as_such);
}
