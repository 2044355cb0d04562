#include "base/options.h"
#include "base/parse.h"
#include "base/wire.h"
#include "support/suite.h"

static struct error error;

static const char *const bad_numbers[] = {"", "-", "1x", "1.5", " 1", "11", "0x1", "4294967297"};

START_TEST(a_number_must_be_whole_and_in_range)
{
    int value = 7;

    ck_assert(!parse_int(bad_numbers[_i], 0, 10, &value, &error));
    ck_assert_int_eq(value, 7);
}
END_TEST

static const struct {
    const char *text;
    int ms;
} times[] = {{"2", 2000},   {"2.5", 2500}, {"2,5", 2500}, {".05 s", 50}, {"2.500S", 2500},
             {"1,000", -1}, {"2.", -1},    {"-1", -1},    {"2 min", -1}, {"", -1}};

START_TEST(seconds_are_read_as_people_write_them)
{
    int ms = -1;

    parse_seconds(times[_i].text, 0, 10000, &ms, &error);
    ck_assert_int_eq(ms, times[_i].ms);
}
END_TEST

static const struct {
    const char *text;
    int seconds; /* -1 if it is refused */
} durations[] = {{"90s", 90},     {"1h30m", 5400},      {"7D", 604800},
                 {"2w", 1209600}, {"3650d", 315360000}, {"3651d", -1},
                 {"7", -1},       {"0m", -1},           {"-1h", -1},
                 {"1.5h", -1},    {"1month", -1},       {"99999999999999999999w", -1},
                 {"", -1}};

START_TEST(a_duration_needs_its_unit)
{
    int seconds = -1;

    parse_duration(durations[_i].text, &seconds, &error);
    ck_assert_int_eq(seconds, durations[_i].seconds);
}
END_TEST

START_TEST(a_misspelt_name_gets_the_valid_ones)
{
    static const char *const list[] = {"max-fire", NULL, "revenge"};
    static const struct names names = NAMES_OF_LIST(list);
    int found[2];

    ck_assert_int_eq(parse_name_list("Revenge, MAX_FIRE", &names, "x", found, 2, &error), 2);
    ck_assert(found[0] == 2 && found[1] == 0);
    ck_assert_int_eq(parse_name_list("revenge,", &names, "x", found, 2, &error), -1);
    ck_assert_int_eq(parse_name("revnge", &names, "modifier", &error), -1);
    ck_assert_str_eq(error.text, "unknown modifier 'revnge' (valid: max-fire, revenge)");
}
END_TEST

START_TEST(options_come_in_every_usual_form)
{
    static const struct option_spec specs[] = {{"seed", 's', "N", ""}, {"quiet", 'q', NULL, ""}};
    static char line[][12] = {"-qs1", "-s", "2", "x", "--seed=3", "--seed", "-4", "--", "-q"};
    static const int expected[] = {1, 0, 0, OPTIONS_OPERAND, 0, 0, OPTIONS_OPERAND};
    static const char *const values[] = {NULL, "1", "2", "x", "3", "-4", "-q"};
    char *words[COUNT(line) + 1] = {0};
    struct options options = {.specs = specs, .count = COUNT(specs), .words = words};

    for (int i = 0; i < COUNT(line); i++)
        words[i] = line[i];
    for (int i = 0; i < COUNT(expected); i++) {
        ck_assert_int_eq(options_next(&options, &error), expected[i]);
        ck_assert_pstr_eq(options.value, values[i]);
    }
    ck_assert_int_eq(options_next(&options, &error), OPTIONS_END);
}
END_TEST

START_TEST(a_wire_refuses_what_is_out_of_range_short_or_left_over)
{
    static const uint8_t bytes[] = {9, 1};
    struct wire wire = wire_reader(bytes, 2);
    uint8_t small = 5;
    uint32_t large;

    wire_u8(&wire, &small, 9);
    ck_assert(small == 9 && !wire.failed && !wire_done(&wire));
    wire_u32(&wire, &large, UINT32_MAX);
    ck_assert(wire.failed && large == 0);
    wire = wire_reader(bytes, 2);
    wire_u8(&wire, &small, 8);
    ck_assert(wire.failed && small == 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_number_must_be_whole_and_in_range, 0, COUNT(bad_numbers));
    tcase_add_loop_test(tests, seconds_are_read_as_people_write_them, 0, COUNT(times));
    tcase_add_loop_test(tests, a_duration_needs_its_unit, 0, COUNT(durations));
    tcase_add_test(tests, a_misspelt_name_gets_the_valid_ones);
    tcase_add_test(tests, options_come_in_every_usual_form);
    tcase_add_test(tests, a_wire_refuses_what_is_out_of_range_short_or_left_over);
}
