#include "proto/request.h"
#include "proto/ssh_command.h"
#include "server/ssh/typeahead.h"
#include "support/suite.h"

static const struct {
    const char *line;
    struct ssh_command expected;
} good_lines[] = {
    {"", {.kind = SSH_COMMAND_MENU}},
    {" --ascii ", {.kind = SSH_COMMAND_MENU, .graphics = {true, GRAPHICS_ASCII}}},
    {"play", {.kind = SSH_COMMAND_PLAY}},
    {"PLAY --no-color --ascii",
     {.kind = SSH_COMMAND_PLAY, .graphics = {true, GRAPHICS_ASCII}, .no_colour = true}},
    {"--no-colour join  abcd", {.kind = SSH_COMMAND_JOIN, .room = "abcd", .no_colour = true}},
    {"join \033[2Jab", {.kind = SSH_COMMAND_JOIN, .room = "ab"}},
    {"--graphics sixel play", {.kind = SSH_COMMAND_PLAY, .graphics = {true, GRAPHICS_SIXEL}}},
    {"watch", {.kind = SSH_COMMAND_WATCH}},
    {"watch abcd", {.kind = SSH_COMMAND_WATCH, .room = "abcd"}},
    {"scores --json", {.kind = SSH_COMMAND_TEXT}},
    {"--help", {.kind = SSH_COMMAND_TEXT}},
    {"play; id", {.kind = SSH_COMMAND_TEXT}},
};

START_TEST(a_command_line_picks_an_entrance)
{
    const struct ssh_command *expected = &good_lines[_i].expected;
    struct ssh_command ssh_command;
    struct error error;

    ck_assert(ssh_command_parse(&ssh_command, good_lines[_i].line, &error));
    ck_assert_int_eq(ssh_command.kind, expected->kind);
    ck_assert_str_eq(ssh_command.room, expected->room);
    ck_assert(ssh_command.graphics.graphics == expected->graphics.graphics &&
              ssh_command.no_colour == expected->no_colour);
}

static const char *const bad_lines[][2] = {
    {"play --graphics oil", "--graphics: unknown value 'oil'"},
    {"play now", "unexpected 'now'"},
    {"play --fast", "--fast"},
    {"join", "needs the code of a room"},
    {"join a b", "unexpected 'b'"},
};

START_TEST(a_wrong_command_line_is_explained)
{
    struct ssh_command ssh_command;
    struct error error;

    ck_assert(!ssh_command_parse(&ssh_command, bad_lines[_i][0], &error));
    assert_contains(error.text, bad_lines[_i][1]);
}

START_TEST(the_longest_command_is_taken_and_a_longer_one_refused)
{
    char line[COMMAND_LINE_SIZE + 1] = "";
    struct ssh_command ssh_command;
    struct error error;

    for (int i = 0; i < COMMAND_LINE_SIZE - 1; i++)
        line[i] = i % 2 ? ' ' : 'x';
    ck_assert(ssh_command_parse(&ssh_command, line, &error));
    line[COMMAND_LINE_SIZE - 1] = 'x';
    ck_assert(!ssh_command_parse(&ssh_command, line, &error));
    assert_contains(error.text, "longer than");
}

START_TEST(a_flood_keeps_its_beginning_and_its_end)
{
    static char filler[10000];
    struct typeahead keys = {0};

    typeahead_add(&keys, "<begin>", 7);
    for (size_t size = 1; size < sizeof filler; size *= 3)
        typeahead_add(&keys, filler, size);
    typeahead_add(&keys, "<en", 3);
    typeahead_add(&keys, "d>", 2);
    ck_assert_uint_eq(typeahead_due(&keys, 0), TYPEAHEAD_MAX);
    ck_assert_mem_eq(keys.bytes, "<begin>", 7);
    ck_assert_mem_eq(keys.bytes + TYPEAHEAD_MAX - 5, "<end>", 5);
}

START_TEST(keys_beyond_the_rate_wait_their_turn)
{
    struct typeahead keys = {.per_second = 4};

    typeahead_add(&keys, "abcdefg", 7);
    ck_assert_uint_eq(typeahead_due(&keys, 0), 4);
    typeahead_consume(&keys, 4, 0);
    ck_assert_uint_eq(typeahead_due(&keys, 249), 0);
    ck_assert_uint_eq(typeahead_due(&keys, 500), 2);
    ck_assert_uint_eq(typeahead_due(&keys, 60000), 3);
    ck_assert_mem_eq(keys.bytes, "efg", 3);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_command_line_picks_an_entrance, 0, COUNT(good_lines));
    tcase_add_loop_test(tests, a_wrong_command_line_is_explained, 0, COUNT(bad_lines));
    tcase_add_test(tests, the_longest_command_is_taken_and_a_longer_one_refused);
    tcase_add_test(tests, a_flood_keeps_its_beginning_and_its_end);
    tcase_add_test(tests, keys_beyond_the_rate_wait_their_turn);
}
