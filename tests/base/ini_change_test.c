#include "base/ini_change.h"

#include <limits.h>

#include "support/suite.h"

static struct buffer change, text;
static struct error error;

static void begin(const char *stored)
{
    buffer_add(&text, stored, strlen(stored));
    ini_change_begin(&change, "version = 1\n");
}

static void assert_gives(const char *expected)
{
    ck_assert(ini_change_is_valid(change.data, change.length));
    ck_assert_msg(ini_change_apply(change.data, change.length, &text, 1000, &error), "%s",
                  error.text);
    ck_assert_str_eq(text.data, expected);
    buffer_free(&change);
    buffer_free(&text);
}

START_TEST(an_empty_text_begins_as_the_change_says)
{
    begin("");
    ini_change_set(&change, "maps", "a", "yes");
    ini_change_set_text(&change, "", "name", "a ; b\n");
    assert_gives("version = 1\nname = \"a , b \"\n\n[maps]\na = yes\n");
}
END_TEST

START_TEST(what_is_not_changed_stays_as_it_was_written)
{
    begin("\xef\xbb\xbf[ One ]\r\n  Big_Key:1 ; mine\r\n; big-key = 0\r\n[two]\r\nbig-key = 2");
    ini_change_set(&change, "one", "big-key", "5");
    ini_change_set(&change, "two", "new", "6");
    assert_gives("\xef\xbb\xbf[ One ]\r\n  Big_Key:5 ; mine\r\n; big-key = 0\r\n[two]\r\n"
                 "big-key = 2\r\nnew = 6\r\n");
}
END_TEST

START_TEST(numbers_are_combined_with_what_is_stored)
{
    begin("wins = 4\nbest = 9\ntime = 30\nhuge = 2\ngone = 1\n");
    ini_change_add(&change, "", "wins", 1);
    ini_change_max(&change, "", "best", 7);
    ini_change_min(&change, "", "time", 25);
    ini_change_add(&change, "", "huge", INT_MAX);
    ini_change_remove(&change, "", "gone");
    ini_change_min(&change, "", "new", 3);
    assert_gives("wins = 5\nbest = 9\ntime = 25\nhuge = 2147483647\nnew = 3\n");
}
END_TEST

START_TEST(a_table_keeps_its_best_rows_in_order)
{
    begin("v = 1\n\n[t]\np = 9\n\n[t]\np = 5\nid = \"x\"\n\n[t]\np = 3\n\n[u]\np = 1\n");
    ini_change_remove_section(&change, "t", "id", "x");
    ini_change_rank(&change, "t", "p = 9\nlate = yes\n", 3);
    ini_change_rank(&change, "t", "p = 10\n", 3);
    assert_gives("v = 1\n\n[t]\np = 10\n\n[t]\np = 9\n\n[t]\np = 9\nlate = yes\n\n[u]\np = 1\n");
}
END_TEST

START_TEST(a_stop_leaves_out_only_the_rest_of_its_own_change)
{
    begin("stage = 3-2\n");
    ini_change_stop_if_after(&change, "", "stage", "1-1");
    ini_change_set(&change, "", "stage", "1-1");
    ini_change_begin(&change, "");
    ini_change_stop_if_after(&change, "", "stage", "3-2");
    ini_change_set(&change, "", "lives", "2");
    assert_gives("stage = 3-2\nlives = 2\n");
}
END_TEST

START_TEST(a_change_that_is_cut_short_or_too_much_is_refused)
{
    begin("");
    ck_assert(!ini_change_is_valid(change.data, change.length - 1));
    ck_assert(!ini_change_apply(change.data, change.length, &text, 5, &error));
    for (int i = 0; i < INI_CHANGE_MAX_EDITS; i++)
        ini_change_add(&change, "", "a", 1);
    ck_assert(!ini_change_is_valid(change.data, change.length));
    buffer_free(&change);
    buffer_free(&text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_empty_text_begins_as_the_change_says);
    tcase_add_test(tests, what_is_not_changed_stays_as_it_was_written);
    tcase_add_test(tests, numbers_are_combined_with_what_is_stored);
    tcase_add_test(tests, a_table_keeps_its_best_rows_in_order);
    tcase_add_test(tests, a_stop_leaves_out_only_the_rest_of_its_own_change);
    tcase_add_test(tests, a_change_that_is_cut_short_or_too_much_is_refused);
}
