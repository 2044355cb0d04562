/* The list of a server's public rounds. */
#include "base/text.h"
#include "support/ui_harness.h"
#include "ui/online/community.h"
#include "ui/online/screens.h"

/* Shows one round of 61 seconds and a tick, which the first `winners` of its players won. */
static void show_round(int winners)
{
    static const char *const names[] = {"Annabelle", "Bartholomew", "Constantine", "Desdemona"};
    struct message message = {MESSAGE_MATCHES, .matches.count = 1};
    struct listed_match *match = &message.matches.matches[0];

    *match = (struct listed_match){
        .map = "Classic", .ticks = 61 * TICKS_PER_SECOND + 1, .seats = COUNT(names)};
    for (int i = 0; i < COUNT(names); i++) {
        text_copy(match->players[i], sizeof match->players[i], names[i]);
        match->won[i] = i < winners;
    }
    ck_assert(screen_push(&harness.ui, &main_menu_screen, &(struct main_menu_request){0}));
    ck_assert(screen_push(&harness.ui, &match_list_screen, NULL));
    ui_message(&harness.ui, &message);
    ui_harness_resize(80, 24);
}

START_TEST(a_row_gives_the_result_without_cutting_a_name)
{
    static const char *const results[] = {"Draw   1:02", "Annabelle won   1:02",
                                          "Annabelle, Bartholomew won   1:02",
                                          "Several players won   1:02"};

    show_round(_i);
    assert_shows(results[_i]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, ui_harness_begin, ui_harness_end);
    tcase_add_loop_test(tests, a_row_gives_the_result_without_cutting_a_name, 0, 4);
}
