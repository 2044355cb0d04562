#include "client/display_choice.h"

#include <stdlib.h>

#include "support/suite.h"

static struct display_choice choice;
static struct settings settings;

static struct display_mode first_display_mode(const struct client_options *options)
{
    struct capabilities capabilities;
    struct error error;

    settings_default(&settings);
    ck_assert_msg(capabilities_load(&capabilities, options->term, &error), "%s", error.text);
    display_choice_begin(&choice, &capabilities, options);
    return display_choice_resolve(&choice, &settings, LINK_FAST);
}

static const struct {
    struct client_options options;
    const char *variable, *value;
    enum depth depth;
    bool ascii;
} cases[] = {
    {{.term = "xterm-256color"}, "LANG", "xx_YY.utf8", DEPTH_256, false},
    {{.term = "xterm-256color"}, "LC_ALL", "C", DEPTH_256, true},
    {{.term = "xterm-256color"}, "NO_COLOR", "1", DEPTH_NONE, false},
    {{.term = "xterm-256color"}, "NO_COLOR", "", DEPTH_256, false},
    {{.term = "xterm"}, "X", "", DEPTH_8, false},
    {{.term = "xterm"}, "COLORTERM", "truecolor", DEPTH_256, false},
    {{.term = "linux"}, "X", "", DEPTH_8, true},
    {{.term = "vt100"}, "COLORTERM", "truecolor", DEPTH_NONE, true},
    {{.term = "vt9999"}, "X", "", DEPTH_NONE, true},
    {{.term = "xterm-newfangled"}, "X", "", DEPTH_256, false},
    {{.term = ""}, "X", "", DEPTH_256, false},
    {{.term = "../v/vt100"}, "X", "", DEPTH_256, false},
    {{.term = "xterm-256color", .ascii = true, .no_colour = true}, "X", "", DEPTH_NONE, true},

    /* The server's own environment says nothing of a visitor's terminal. */
    {{.term = "xterm-256color", .remote = true}, "LC_ALL", "C", DEPTH_256, false},
    {{.term = "xterm-256color", .remote = true}, "NO_COLOR", "1", DEPTH_256, false},
    {{.term = "xterm-256color", .remote = true, .locale = "C"}, "X", "", DEPTH_256, true},
    {{.term = "linux", .remote = true}, "X", "", DEPTH_8, true},
};

START_TEST(the_mode_follows_the_terminal_and_the_environment)
{
    unsetenv("LC_ALL");
    unsetenv("LC_CTYPE");
    unsetenv("NO_COLOR");
    unsetenv("COLORTERM");
    setenv("LANG", "C.UTF-8", 1);
    setenv(cases[_i].variable, cases[_i].value, 1);

    struct display_mode display = first_display_mode(&cases[_i].options);

    ck_assert_int_eq(display.depth, cases[_i].depth);
    ck_assert_int_eq(display.ascii, cases[_i].ascii);
}
END_TEST

START_TEST(an_option_holds_until_the_player_changes_that_setting)
{
    first_display_mode(&(struct client_options){.term = "xterm", .remote = true, .ascii = true});
    settings.colours = USE_16;
    ck_assert(display_choice_resolve(&choice, &settings, LINK_FAST).ascii);
    settings.glyphs = USE_BLOCKS;
    ck_assert(!display_choice_resolve(&choice, &settings, LINK_FAST).ascii);
    ck_assert_int_eq(display_choice_resolve(&choice, &settings, LINK_FAST).depth, DEPTH_16);
}
END_TEST

START_TEST(a_slow_link_gets_small_tiles_and_no_sparks)
{
    ck_assert_int_eq(first_display_mode(&(struct client_options){.term = "xterm"}).max_tile, 0);

    struct display_mode display = display_choice_resolve(&choice, &settings, LINK_CRAWLING);

    ck_assert(display.max_tile == 3 && display.effect_level == EFFECTS_OFF);
}
END_TEST

START_TEST(a_terminal_with_no_cursor_is_refused_by_name)
{
    struct capabilities capabilities;
    struct error error;

    ck_assert(!capabilities_load(&capabilities, "dumb", &error));
    assert_contains(error.text, "'dumb'");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_mode_follows_the_terminal_and_the_environment, 0, COUNT(cases));
    tcase_add_test(tests, an_option_holds_until_the_player_changes_that_setting);
    tcase_add_test(tests, a_slow_link_gets_small_tiles_and_no_sparks);
    tcase_add_test(tests, a_terminal_with_no_cursor_is_refused_by_name);
}
