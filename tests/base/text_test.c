#include <limits.h>

#include "base/buffer.h"
#include "base/text.h"
#include "support/suite.h"

static const struct {
    const char *dirty, *clean;
} cleanings[] = {
    {"plain", "plain"},
    {"a\033[31;1mb", "ab"},
    {"a\033]0;title\ab", "ab"},
    {"a\033P1$r\033\\b", "ab"},
    {"a\r\nb\tc\177", "ab c"},
    {"a\302\233b", "ab"},
    {"a\342\200\256b\342\200\254", "ab"},
    {"a\342\200\213b", "ab"},
    {"a\377\300\257\355\240\200b", "ab"},
    {"\314\201e\314\201\314\201\314\201", "e\314\201\314\201"},
    {"a\033", "a"},
};

START_TEST(cleaning_leaves_only_text)
{
    char out[32];

    text_clean(out, sizeof out, cleanings[_i].dirty, INT_MAX);
    ck_assert_str_eq(out, cleanings[_i].clean);
}
END_TEST

START_TEST(text_is_cut_by_width_and_between_characters)
{
    char out[32];

    ck_assert_int_eq(text_width("a爆弾é"), 6);
    text_clean(out, sizeof out, "a爆弾é", 4);
    ck_assert_str_eq(out, "a爆");
    ck_assert(!text_copy(out, 4, "a爆"));
    ck_assert_str_eq(out, "a");
}
END_TEST

START_TEST(a_list_has_commas_and_stays_in_its_room)
{
    char list[9] = "";

    text_list_add(list, sizeof list, "ab");
    ck_assert_str_eq(list, "ab");
    text_list_add(list, sizeof list, "c爆弾");
    ck_assert_str_eq(list, "ab, c爆");
    text_list_add(list, sizeof list, "d");
    ck_assert_str_eq(list, "ab, c爆");
}
END_TEST

START_TEST(json_strings_are_escaped)
{
    struct buffer out = {0};

    buffer_add_json(&out, "\"\\\n\377é");
    ck_assert_str_eq(out.data, "\"\\\"\\\\\\u000a\357\277\275é\"");
    buffer_free(&out);
}
END_TEST

START_TEST(widths_are_those_that_terminals_give)
{
    const uint32_t narrow[] = {0x1fb00, 0x1fb3b, 0x1cd00, 0x1cde5, 0x1cebf, 0x2580, 0x93e};

    for (int i = 0; i < COUNT(narrow); i++)
        ck_assert_int_eq(text_char_width(narrow[i]), 1);
    ck_assert_int_eq(text_width("\u1112\u1161\u11ab"), text_width("\ud55c"));
    ck_assert_int_eq(text_char_width(0x378), -1); /* not assigned */
}
END_TEST

START_TEST(folding_ignores_case_width_and_how_accents_are_encoded)
{
    static const char *const same[][2] = {
        {"José", "JOSE\u0301"}, {"Straße", "STRASSE"}, {"ａｎｎ", "Ann"}, {"ΟΔΟΣ", "οδος"}};
    char one[64], other[64];

    for (int i = 0; i < COUNT(same); i++) {
        text_fold(one, sizeof one, same[i][0]);
        text_fold(other, sizeof other, same[i][1]);
        ck_assert_str_eq(one, other);
    }
    text_fold(one, sizeof one, "José");
    ck_assert_str_ne(one, "jose");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, widths_are_those_that_terminals_give);
    tcase_add_test(tests, folding_ignores_case_width_and_how_accents_are_encoded);
    tcase_add_loop_test(tests, cleaning_leaves_only_text, 0, COUNT(cleanings));
    tcase_add_test(tests, text_is_cut_by_width_and_between_characters);
    tcase_add_test(tests, a_list_has_commas_and_stays_in_its_room);
    tcase_add_test(tests, json_strings_are_escaped);
}
