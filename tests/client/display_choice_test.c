#include "client/display_choice.h"

#include <stdlib.h>

#include "support/suite.h"

static struct display_choice choice;
static struct settings settings;
static struct terminal terminal;

static struct display_mode first_display_mode(const struct client_options *options)
{
    struct capabilities capabilities;
    struct error error;

    settings_default(&settings);
    ck_assert_msg(capabilities_load(&capabilities, options->term, &error), "%s", error.text);
    display_choice_begin(&choice, &capabilities, options);
    return display_choice_resolve(&choice, &settings, &terminal);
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
    {{.term = "xterm-256color", .graphics = {true, GRAPHICS_ASCII}, .no_colour = true},
     "X",
     "",
     DEPTH_NONE,
     true},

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
    first_display_mode(&(struct client_options){
        .term = "xterm", .remote = true, .graphics = {true, GRAPHICS_ASCII}});
    settings.colours = USE_16;
    ck_assert(display_choice_resolve(&choice, &settings, &terminal).ascii);
    settings.glyphs = GRAPHICS_BLOCKS;
    ck_assert(!display_choice_resolve(&choice, &settings, &terminal).ascii);
    ck_assert_int_eq(display_choice_resolve(&choice, &settings, &terminal).depth, DEPTH_16);
}
END_TEST

START_TEST(a_slow_link_gets_small_tiles_and_no_sparks)
{
    ck_assert_int_eq(first_display_mode(&(struct client_options){.term = "xterm"}).max_tile, 0);

    terminal.pacer.speed = LINK_CRAWLING;

    struct display_mode display = display_choice_resolve(&choice, &settings, &terminal);

    ck_assert(display.max_tile == 4 && display.effect_level == EFFECTS_OFF);
}
END_TEST

#define PIXELS     "\033[6;19;10t"
#define NAME(text) "\033P>|" text "\033\\"

/* What terminals answer, less what does not bear on graphics. */
static const struct {
    const char *answers;
    enum graphics setting;
    enum images images;
    enum blocks blocks;
} terminals[] = {
    {NAME("kitty(0.26.5)") "\033[>1;4000;26c" PIXELS "\033[?62;c", GRAPHICS_AUTO, IMAGES_KITTY,
     BLOCKS_SEXTANTS},
    {NAME("kitty(0.40.1)") PIXELS "\033[?62;c", GRAPHICS_AUTO, IMAGES_KITTY, BLOCKS_OCTANTS},
    {NAME("kitty(0.40.1)") PIXELS "\033[?62;c", GRAPHICS_BLOCKS, IMAGES_NONE, BLOCKS_QUADRANTS},
    {NAME("kitty(0.40.1)") "\033[6;9999;9999t\033[?62;c", GRAPHICS_AUTO, IMAGES_NONE,
     BLOCKS_OCTANTS},
    {NAME("Konsole 22.12.3") PIXELS "\033[?62;1;4c", GRAPHICS_AUTO, IMAGES_KITTY, BLOCKS_SEXTANTS},
    {NAME("WezTerm 20240203") PIXELS "\033[?65;4;6c", GRAPHICS_AUTO, IMAGES_SIXEL, BLOCKS_SEXTANTS},
    {NAME("WezTerm 20240203") PIXELS "\033[?65;4;6c", GRAPHICS_KITTY, IMAGES_KITTY,
     BLOCKS_SEXTANTS},
    {NAME("XTerm(379)") "\033[?1;0;256S\033[4;480;800t\033[?63;1;2;4c", GRAPHICS_AUTO, IMAGES_SIXEL,
     BLOCKS_QUADRANTS},
    {NAME("XTerm(379)") "\033[?1;0;16S" PIXELS "\033[?63;1;2;4c", GRAPHICS_AUTO, IMAGES_NONE,
     BLOCKS_QUADRANTS},
    {NAME("XTerm(379)") PIXELS "\033[?64;1;2;6c", GRAPHICS_KITTY, IMAGES_NONE, BLOCKS_QUADRANTS},
    {NAME("XTerm(379)") PIXELS "\033[?64;1;2;6c", GRAPHICS_SIXEL, IMAGES_NONE, BLOCKS_QUADRANTS},
    {NAME("tmux 3.4") PIXELS "\033[?62;4c", GRAPHICS_AUTO, IMAGES_NONE, BLOCKS_QUADRANTS},
    {NAME("tmux 3.4") PIXELS "\033[?62;4c", GRAPHICS_SIXEL, IMAGES_NONE, BLOCKS_QUADRANTS},
    {"\033[>65;7006;1c\033[4;456;800t\033[?65;1;9c", GRAPHICS_AUTO, IMAGES_NONE, BLOCKS_SEXTANTS},
    {"\033[>61;7802;1c\033[?61;1;21c", GRAPHICS_KITTY, IMAGES_NONE, BLOCKS_OCTANTS},
    {"\033[>1;95;0c\033[?1;2c", GRAPHICS_AUTO, IMAGES_NONE, BLOCKS_QUADRANTS},
};

static void take_answer(void *context, const struct escape_sequence *answer)
{
    (void)context;
    graphics_support_take(&terminal.graphics, answer);
}

START_TEST(graphics_follow_the_answers_and_the_setting)
{
    struct decoder decoder = {.handler = take_answer};

    first_display_mode(&(struct client_options){.term = "xterm-256color", .remote = true});
    decoder_feed(&decoder, terminals[_i].answers, strlen(terminals[_i].answers), 0);
    terminal.answers = true;
    terminal.cells = (struct size){80, 24};
    settings.glyphs = terminals[_i].setting;

    struct display_mode display = display_choice_resolve(&choice, &settings, &terminal);

    ck_assert_int_eq(display.images, terminals[_i].images);
    ck_assert_int_eq(display.blocks, terminals[_i].blocks);
    ck_assert(display.images == IMAGES_NONE || display.cell.width == 10);
    terminal.too_slow_for_sixel = true;
    ck_assert_int_ne(display_choice_resolve(&choice, &settings, &terminal).images, IMAGES_SIXEL);
}
END_TEST

START_TEST(blocks_two_columns_wide_give_way_to_ascii)
{
    ck_assert(!first_display_mode(&(struct client_options){.term = "xterm", .remote = true}).ascii);
    terminal.graphics.wide_blocks = true;
    ck_assert(display_choice_resolve(&choice, &settings, &terminal).ascii);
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
    tcase_add_loop_test(tests, graphics_follow_the_answers_and_the_setting, 0, COUNT(terminals));
    tcase_add_test(tests, blocks_two_columns_wide_give_way_to_ascii);
    tcase_add_test(tests, a_terminal_with_no_cursor_is_refused_by_name);
}
