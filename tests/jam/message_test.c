#include "base/rng.h"
#include "jam/bot_message.h"
#include "support/suite.h"

static struct jam_message message;

static bool parses(const char *text)
{
    struct jam_line line = {0};

    jam_line_feed(&line, text, strlen(text));
    jam_line_feed(&line, "\n", 1);
    return jam_message_parse(&line, &message);
}

START_TEST(a_message_is_digits_a_colon_and_a_word)
{
    ck_assert(parses(" \t00012:a-Z_9 "));
    ck_assert_int_eq(message.number, 12);
    ck_assert_str_eq(message.word, "a-Z_9");
    ck_assert(parses("99999:abcdefghijklmnopqrstuvwxyz012345"));
}
END_TEST

START_TEST(nothing_else_is_a_message)
{
    static const char *const lines[] = {
        "",          ":up",
        "1:",        "1",
        "123456:up", "-1:up",
        "1: up",     "1 :up",
        "1:up x",    "1:up:now",
        "1:\033[m",  "1:é",
        "x1:up",     "1:abcdefghijklmnopqrstuvwxyz0123456",
    };

    for (int i = 0; i < COUNT(lines); i++)
        ck_assert_msg(!parses(lines[i]), "%s", lines[i]);
}
END_TEST

START_TEST(any_amount_of_white_space_is_trimmed_but_hides_nothing)
{
    char text[4000];

    memset(text, ' ', sizeof text - 1);
    text[sizeof text - 1] = '\0';
    memcpy(text + 2000, "3:up", 4);
    ck_assert(parses(text));
    text[3900] = 'x';
    ck_assert(!parses(text));
}
END_TEST

START_TEST(a_nul_does_not_end_a_message)
{
    struct jam_line line = {0};

    jam_line_feed(&line, "1:up\0x\n", 7);
    ck_assert(line.whole && !jam_message_parse(&line, &message));
}
END_TEST

START_TEST(a_line_may_come_in_pieces_and_leaves_the_next_alone)
{
    struct jam_line line = {0};

    ck_assert_uint_eq(jam_line_feed(&line, "1:bo", 4), 4);
    ck_assert(!line.whole);
    ck_assert_uint_eq(jam_line_feed(&line, "mb\r\n2:up\n", 9), 3);
    ck_assert_str_eq(line.text, "1:bomb");
}
END_TEST

START_TEST(an_action_in_the_wrong_case_is_known_but_no_action)
{
    bool known;

    ck_assert(jam_action_parse("left", &known) == JAM_LEFT && known);
    ck_assert(jam_action_parse("UP", &known) == JAM_NO_ACTION && known);
    ck_assert(jam_action_parse("jump", &known) == JAM_NO_ACTION && !known);
}
END_TEST

START_TEST(noise_stays_within_bounds)
{
    static const char alphabet[] = "0123:::up \t\0\377";
    struct rng rng = {7};
    struct jam_line line = {0};
    int messages = 0;

    for (int i = 0; i < 200000; i++) {
        bool ends = rng_below(&rng, i % 20000 < 10000 ? 5 : 900) == 0;
        char byte = ends ? '\n' : alphabet[rng_below(&rng, sizeof alphabet - 1)];

        jam_line_feed(&line, &byte, 1);
        if (!line.whole)
            continue;
        ck_assert_uint_eq(strlen(line.text), line.length);
        messages += jam_message_parse(&line, &message);
    }
    ck_assert_int_gt(messages, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_message_is_digits_a_colon_and_a_word);
    tcase_add_test(tests, nothing_else_is_a_message);
    tcase_add_test(tests, any_amount_of_white_space_is_trimmed_but_hides_nothing);
    tcase_add_test(tests, a_nul_does_not_end_a_message);
    tcase_add_test(tests, a_line_may_come_in_pieces_and_leaves_the_next_alone);
    tcase_add_test(tests, an_action_in_the_wrong_case_is_known_but_no_action);
    tcase_add_test(tests, noise_stays_within_bounds);
}
