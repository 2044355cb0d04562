#include "support/ui_harness.h"
#include "ui/widget/dialog.h"
#include "ui/widget/menu.h"
#include "ui/widget/textbox.h"

static struct menu menu;

static struct menu_event press(uint32_t key)
{
    return menu_input(&harness.ui, &menu, &(struct input){.key = key});
}

static struct menu_event click(int x, int y)
{
    return menu_input(&harness.ui, &menu,
                      &(struct input){.type = INPUT_MOUSE, .mouse = MOUSE_LEFT, .x = x, .y = y});
}

static void begin(void)
{
    ui_harness_begin();
    menu = (struct menu){0};
    menu_add_heading(&menu, "Top");
    menu_add(&menu, 1, "Go", NULL);
    menu_add_heading(&menu, NULL);
    menu_add_choice(&menu, 2, "Size", NULL, "%d", 7);
    menu_add(&menu, 3, "Never", NULL)->disabled = true;
}

START_TEST(a_menu_skips_headings_and_goes_round)
{
    ck_assert_int_eq(menu_current(&menu)->id, 1);
    press(KEY_DOWN);
    ck_assert_int_eq(menu_current(&menu)->id, 2);
    press(KEY_UP);
    press(KEY_UP);
    ck_assert_int_eq(menu_current(&menu)->id, 3);
    press(KEY_HOME);
    ck_assert_int_eq(press(KEY_ENTER).id, 1);
}
END_TEST

START_TEST(only_a_choice_steps_and_a_disabled_row_does_nothing)
{
    ck_assert_int_eq(press(KEY_LEFT).id, MENU_NOTHING);
    press(KEY_DOWN);
    ck_assert_int_eq(press(KEY_LEFT).step, -1);
    ck_assert_int_eq(press(KEY_ENTER).step, 1);
    press(KEY_DOWN);
    ck_assert_int_eq(press(KEY_ENTER).id, MENU_NOTHING);
}
END_TEST

START_TEST(a_key_that_is_still_down_picks_nothing)
{
    struct input held = {.key = KEY_ENTER, .stroke = STROKE_REPEAT};

    ck_assert_int_eq(menu_input(&harness.ui, &menu, &held).id, MENU_NOTHING);
}
END_TEST

START_TEST(the_mouse_picks_rows_and_turns_arrows_even_in_a_part_of_the_window)
{
    struct grid part = grid_part(&harness.grid, (struct rect){10, 5, 40, 10});

    menu_draw(&menu, &part, grid_rect(&part));
    ck_assert_int_eq(click(15, 6).id, 1);
    ck_assert_int_eq(click(15, 5).id, MENU_NOTHING);
    ck_assert_int_eq(click(5, 6).id, MENU_NOTHING);
    ck_assert_uint_eq(grid_cell(&harness.grid, 30, 8)->code, U'◂');
    ck_assert_int_eq(click(30, 8).step, -1);
    ck_assert_int_eq(click(48, 8).step, 1);
}
END_TEST

START_TEST(a_long_menu_scrolls_to_its_selection)
{
    for (int i = 0; i < 2 * MENU_MAX_ROWS; i++)
        menu_add(&menu, 10 + i, i == 2 * MENU_MAX_ROWS - 1 ? "Last" : "Row", NULL);
    press(KEY_END);
    grid_clear(&harness.grid);
    menu_draw(&menu, &harness.grid, (struct rect){0, 0, 30, 4});
    assert_shows("▸ Last");
    assert_hides("Go");
}
END_TEST

static void type(struct textbox *box, uint32_t code)
{
    textbox_input(box, &(struct input){.key = code, .text = code < KEY_UP ? code : 0});
}

START_TEST(a_textbox_edits_whole_letters_within_its_width)
{
    struct textbox box;

    textbox_begin(&box, "e\u0301日", TEXTBOX_SIZE, 4);
    type(&box, U'本');
    type(&box, 'x');
    type(&box, 'y');
    ck_assert_str_eq(box.text, "e\u0301日x");
    type(&box, KEY_LEFT);
    type(&box, KEY_LEFT);
    type(&box, KEY_BACKSPACE);
    ck_assert_str_eq(box.text, "日x");
    type(&box, KEY_DELETE);
    textbox_input(&box, &(struct input){.type = INPUT_PASTE, .text = 0x1b});
    textbox_input(&box, &(struct input){.type = INPUT_PASTE, .text = 'p'});
    ck_assert_str_eq(box.text, "px");
}
END_TEST

static void note_answer(struct ui *ui, void *owner, int answer)
{
    (void)ui;
    *(int *)owner = answer;
}

START_TEST(a_question_is_answered_or_escaped)
{
    int answer = -1;
    struct question question = {"Well", "Really?", {"No", "Yes"}, note_answer, &answer};

    dialog_ask(&harness.ui, &question);
    ui_harness_draw_everywhere();
    ui_harness_press(KEY_ESCAPE);
    ck_assert_int_eq(answer, -1);
    dialog_ask(&harness.ui, &question);
    ui_harness_wait(0);
    ui_harness_click("Yes");
    ck_assert_int_eq(answer, 1);
    assert_hides("Really?");
}
END_TEST

START_TEST(a_toast_goes_by_itself)
{
    ui_harness_press('?');
    ui_toast(&harness.ui, INK_GOOD, "Well done");
    ui_harness_draw_everywhere();
    assert_shows("Well done");
    ui_harness_wait((int)(ui_next_wake(&harness.ui) - harness.ui.now));
    assert_hides("Well done");
    ck_assert(ui_harness_is_still());
}
END_TEST

START_TEST(a_full_stack_refuses_another_screen)
{
    for (int i = 0; i < UI_MAX_SCREENS; i++)
        dialog_notice(&harness.ui, "Again", "and again");
    ui_harness_wait(0);
    assert_shows("no room for another screen");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, begin, ui_harness_end);
    tcase_add_test(tests, a_menu_skips_headings_and_goes_round);
    tcase_add_test(tests, only_a_choice_steps_and_a_disabled_row_does_nothing);
    tcase_add_test(tests, a_key_that_is_still_down_picks_nothing);
    tcase_add_test(tests, the_mouse_picks_rows_and_turns_arrows_even_in_a_part_of_the_window);
    tcase_add_test(tests, a_long_menu_scrolls_to_its_selection);
    tcase_add_test(tests, a_textbox_edits_whole_letters_within_its_width);
    tcase_add_test(tests, a_question_is_answered_or_escaped);
    tcase_add_test(tests, a_toast_goes_by_itself);
    tcase_add_test(tests, a_full_stack_refuses_another_screen);
}
