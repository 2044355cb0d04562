#include "support/ui_harness.h"
#include "ui/attract_mode.h"
#include "ui/help_pages.h"

START_TEST(bots_play_behind_the_title_until_it_is_left_alone)
{
    int tick;

    ui_harness_wait(5000);
    ck_assert_int_gt(harness.state.world.tick, 0);
    ck_assert(harness.ui.output.music);
    ui_harness_wait(ATTRACT_MS - 5000);
    ck_assert(ui_harness_is_still());
    ck_assert(!harness.ui.output.music);
    tick = harness.state.world.tick;
    ui_harness_press(KEY_DOWN);
    ui_harness_wait(500);
    ck_assert_int_ne(harness.state.world.tick, tick);
    ui_harness_draw_everywhere();
}
END_TEST

START_TEST(escape_at_the_title_only_points_to_quit)
{
    ui_harness_press(KEY_ESCAPE);
    ck_assert(!harness.ui.output.quit);
    ui_harness_press(KEY_ENTER);
    ck_assert(harness.ui.output.quit);
}
END_TEST

static const char *const menu_entries[][2] = {
    {"Battle", "Battle set-up"},       {"Tournament", "Tournament set-up"},
    {"Replays", "No replays yet"},     {"Map Editor", "A new map"},
    {"Daily", "the first try counts"}, {"Ladder", "Your record"},
    {"Settings", "Settings"},          {"Help", "Movement is"},
};

START_TEST(each_entry_opens_a_still_screen_that_escape_leaves)
{
    ui_harness_click(menu_entries[_i][0]);
    assert_shows(menu_entries[_i][1]);
    assert_hides("Q quit");
    ck_assert(ui_harness_is_still());
    ui_harness_draw_everywhere();
    ui_harness_press(KEY_ESCAPE);
    assert_shows("Q quit");
}
END_TEST

START_TEST(a_gamepad_works_the_menus)
{
    ui_harness_input((struct input){.key = KEY_DOWN, .pad = 1});
    ui_harness_input((struct input){.key = KEY_ENTER, .pad = 1});
    assert_shows("Tournament set-up");
    ui_harness_input((struct input){.key = KEY_PAD_B, .pad = 1});
    assert_shows("Q quit");
}
END_TEST

START_TEST(the_help_names_the_keys_and_the_movement_in_force)
{
    bindings_swap_in(&harness.settings.bindings, (struct binding){0, ACTION_UP}, 'i');
    ui_harness_press('?');
    assert_shows("IASD");
    assert_shows("Movement is sticky");
    harness.ui.releases = true;
    ui_harness_wait(0);
    assert_shows("Movement is hold-to-move");
}
END_TEST

START_TEST(the_help_shows_every_power_up)
{
    ui_harness_press('?');
    ui_harness_click("Power-ups");
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        if (item == ITEM_PUNCH)
            ui_harness_click("Party");
        assert_shows(item_kinds[item].title);
    }
    for (int page = 0; page < HELP_PAGES; page++) {
        ui_harness_press(KEY_RIGHT);
        ui_harness_draw_everywhere();
    }
}
END_TEST

START_TEST(the_help_scrolls_in_a_small_window)
{
    ui_harness_resize(40, 12);
    ui_harness_press('?');
    assert_hides("Ctrl-C");
    for (int i = 0; i < 20; i++)
        ui_harness_press(KEY_DOWN);
    assert_shows("Ctrl-C");
}
END_TEST

START_TEST(the_help_shows_its_selected_tab_in_a_narrow_window)
{
    ui_harness_resize(40, 12);
    ui_harness_press('?');
    for (int page = 0; page < HELP_PAGES; page++) {
        ui_harness_press('1' + page);
        assert_shows(help_pages[page].title);
    }
    assert_hides(help_pages[0].title);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, ui_harness_begin, ui_harness_end);
    tcase_add_test(tests, bots_play_behind_the_title_until_it_is_left_alone);
    tcase_add_test(tests, escape_at_the_title_only_points_to_quit);
    tcase_add_loop_test(tests, each_entry_opens_a_still_screen_that_escape_leaves, 0,
                        COUNT(menu_entries));
    tcase_add_test(tests, a_gamepad_works_the_menus);
    tcase_add_test(tests, the_help_names_the_keys_and_the_movement_in_force);
    tcase_add_test(tests, the_help_shows_every_power_up);
    tcase_add_test(tests, the_help_shows_its_selected_tab_in_a_narrow_window);
    tcase_add_test(tests, the_help_scrolls_in_a_small_window);
}
