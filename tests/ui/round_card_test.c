#include "storage/hints_seen.h"
#include "support/ui_harness.h"

enum { RESULT_MS = MATCH_RESULT_DELAY * TICK_MS, CLASSIC_COLUMNS = 30 };

static void start(const char *seats)
{
    struct room_config config = ui_harness_plan(MODE_BATTLE, seats);

    ui_harness_play(&config);
}

static void lose_a_round(void)
{
    ui_harness_await(PHASE_PLAYING);
    ui_harness_press(KEY_SPACE);
    ui_harness_await(PHASE_FINISHED);
    ui_harness_wait(RESULT_MS);
}

/* In ASCII the classic arena has 15 x 13 tiles, of which 82 are walls. */
static int wall_cells_covered(void)
{
    int halves = 0;

    for (int y = 0; y < harness.grid.height; y++)
        for (int x = 0; x < CLASSIC_COLUMNS + 6; x++)
            halves += grid_cell(&harness.grid, x, y)->code == '#';
    return 2 * 82 - halves;
}

START_TEST(no_card_covers_the_arena)
{
    harness.ui.display.ascii = true;
    harness.settings.kill_replay = false;
    start("pb");
    assert_shows("Get ready");
    ck_assert_int_eq(wall_cells_covered(), sizeof " YOU " - 1);
    lose_a_round();
    assert_shows("wins the round");
    ck_assert_int_eq(wall_cells_covered(), 0);
}
END_TEST

START_TEST(a_result_gives_the_figures_and_its_own_keys)
{
    start("pb");
    lose_a_round();
    assert_shows("out kills wins");
    assert_shows("0:03     0    0");
    assert_shows("Enter Rematch");
    assert_shows("V keep replay");
    assert_hides("bomb");
}
END_TEST

START_TEST(a_bomb_key_that_is_still_being_pressed_dismisses_nothing)
{
    start("pb");
    ui_harness_await(PHASE_PLAYING);
    for (int ms = 0; ms < 8000; ms += 200) {
        ui_harness_press(KEY_ENTER);
        ui_harness_wait(200);
    }
    assert_shows("Rematch");
    assert_shows("round 1");
    ui_harness_wait(1000);
    ui_harness_press(KEY_ENTER);
    ui_harness_await(PHASE_COUNTDOWN);
    assert_shows("round 2");
}
END_TEST

/* Whether a bomb dropped now changes the look of the tile beside it, before it goes off. */
static bool marks_a_blast(void)
{
    enum { COLUMN = 5, ROW = 1, COLUMNS = 4, ROWS = 2 };
    struct cell before[ROWS][COLUMNS];
    bool changed = false;

    ui_harness_await(PHASE_PLAYING);
    ui_harness_wait(1500);
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++)
            before[y][x] = *grid_cell(&harness.grid, COLUMN + x, ROW + y);
    ui_harness_press(KEY_SPACE);
    ui_harness_wait(500);
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++) {
            const struct cell *cell = grid_cell(&harness.grid, COLUMN + x, ROW + y);

            changed |= cell->fg != before[y][x].fg || cell->bg != before[y][x].bg;
        }
    ui_harness_await(PHASE_FINISHED);
    ui_harness_wait(RESULT_MS);
    ui_harness_press(KEY_ENTER);
    return changed;
}

START_TEST(blasts_are_marked_for_a_newcomer_or_as_the_setting_says)
{
    start("pb");
    for (int round = 0; round < NEWCOMER_ROUNDS; round++)
        ck_assert(marks_a_blast());
    ck_assert(!marks_a_blast());
    harness.settings.blast_marks = BLAST_MARKS_ALWAYS;
    ck_assert(marks_a_blast());
}
END_TEST

START_TEST(a_newcomer_can_refuse_blast_marks)
{
    harness.settings.blast_marks = BLAST_MARKS_NEVER;
    start("pb");
    ck_assert(!marks_a_blast());
}
END_TEST

START_TEST(a_slightly_larger_window_is_suggested_once)
{
    ui_harness_resize(120, 30);
    start("pb");
    lose_a_round();
    assert_shows("A window of 120x34 would show");
    match_leave(&harness.ui);
    start("pb");
    lose_a_round();
    assert_hides("A window of");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, ui_harness_begin, ui_harness_end);
    tcase_add_test(tests, no_card_covers_the_arena);
    tcase_add_test(tests, a_result_gives_the_figures_and_its_own_keys);
    tcase_add_test(tests, a_bomb_key_that_is_still_being_pressed_dismisses_nothing);
    tcase_add_test(tests, blasts_are_marked_for_a_newcomer_or_as_the_setting_says);
    tcase_add_test(tests, a_newcomer_can_refuse_blast_marks);
    tcase_add_test(tests, a_slightly_larger_window_is_suggested_once);
}
