#include "input/decoder.h"

#include "base/buffer.h"
#include "base/clock.h"
#include "base/rng.h"
#include "input/bindings.h"
#include "support/suite.h"

static struct buffer heard;
static struct decoder decoder;

static void describe_input(const struct input *input)
{
    static const char *const strokes[] = {"", "*", "^"};
    char name[KEY_NAME_SIZE];

    buffer_printf(&heard, "%s%s%s", input->mods & MOD_CTRL ? "C-" : "",
                  input->mods & MOD_ALT ? "M-" : "", input->mods & MOD_SHIFT ? "S-" : "");
    if (input->type == INPUT_KEY)
        buffer_printf(&heard, "%s", key_name(input->key, name));
    else if (input->type == INPUT_MOUSE)
        buffer_printf(&heard, "mouse%d@%d,%d", input->mouse, input->x, input->y);
    else if (input->type == INPUT_PASTE)
        buffer_printf(&heard, "paste%x", input->text);
    else
        buffer_printf(&heard, "%s", input->type == INPUT_BLUR ? "blur" : "focus");
    if (input->position != 0 && input->position != input->key)
        buffer_printf(&heard, "@%s", key_name(input->position, name));
    buffer_printf(&heard, "%s ", strokes[input->stroke]);
}

static void describe(void *context, const struct escape_sequence *sequence)
{
    static const char *const answers[] = {
        [SEQUENCE_ATTRIBUTES] = "attributes", [SEQUENCE_STATUS] = "status",
        [SEQUENCE_KITTY] = "kitty",           [SEQUENCE_MODE] = "mode",
        [SEQUENCE_MODEL] = "model",           [SEQUENCE_NAME] = "name",
        [SEQUENCE_SIXEL_COLOURS] = "colours", [SEQUENCE_WINDOW_PIXELS] = "window",
        [SEQUENCE_CELL_PIXELS] = "cell",      [SEQUENCE_CURSOR] = "cursor"};

    (void)context;
    if (sequence->type == SEQUENCE_INPUT)
        describe_input(&sequence->input);
    else
        buffer_printf(&heard, "%s:%d ", answers[sequence->type], sequence->number);
}

static void begin(void)
{
    decoder = (struct decoder){.handler = describe};
    buffer_free(&heard);
    buffer_add(&heard, "", 0);
}

static void feed(const char *text, int64_t now_ms)
{
    decoder_expire(&decoder, now_ms);
    decoder_feed(&decoder, text, strlen(text), now_ms);
}

static const struct {
    const char *bytes, *key_action;
} cases[] = {
    {"wW ?\r\t\x7f\b", "W W Space ? Enter Tab Backspace Backspace "},
    {"\x03\x1a", "C-C C-Z "},
    {"é\xd0\x96", "é ж "},
    {"\xff\xc3x", "X "},
    {"\033[A\033OB\033[1;2C\033[d", "Up Down S-Right S-Left "},
    {"\033[3~\033[6;5~\033[Z\033OP\033[[B\033[24~", "Delete C-PageDown S-Tab F1 F2 F12 "},
    {"\033w\033\033[A\033\r", "M-W Esc Up Esc Enter "},
    {"\033[I\033[O", "focus blur "},
    {"\033[<0;5;7M\033[<0;5;7m\033[<35;1;1M\033[<65;2;2M",
     "mouse1@4,6 mouse1@4,6^ mouse0@0,0 mouse5@1,1 "},
    {"\033[M %'\033[M#%'", "mouse1@4,6 mouse1@4,6^ "},

    /* Kitty: strokes, Caps Lock, Shift, the keypad, and a modifier on its own. */
    {"\033[119u\033[119;1:2u\033[119;1:3u\033[1;1:3A", "W W* W^ Up^ "},
    {"\033[119;65u\033[47;2u\033[99;5u\033[57414u\033[57441;2u", "W S-? C-C Enter "},

    /* Other layouts: by the letter, by kitty's report and by Windows' scan code. */
    {"цЫςㅈｗＤ", "ц@W ы@S ς@W ㅈ@W ｗ@W ｄ@D "},
    {"\033[1089::99;5u\033[1089;5u\033[122::119u", "C-с@C C-с@C Z@W "},
    {"\033[223:63:45;2u\033[223;2u\033[44:63:109;2u", "S-?@- S-? S-?@M "},
    {"\033[90;17;122;1;0;1_\033[87;17;1094;1;0;1_", "Z@W ц@W "},
    {"\033Ox\033[E\033[57407u\033[57427u", "8 5 8 5 "},

    /* Windows: repeats once a release has come, Ctrl-C, and an answer sent as key events. */
    {"\033[87;17;119;1;0;1_\033[87;17;119;1;0;1_", "W W "},
    {"\033[87;17;119;0;0;1_\033[87;17;119;1;0;1_\033[87;17;119;1;0;1_", "W^ W W* "},
    {"\033[38;72;0;1;256;1_\033[17;29;0;1;8;1_\033[67;46;3;1;8;1_", "Up C-C "},
    {"\033[0;0;27;1;0;1_\033[0;0;91;1;0;1_\033[0;0;48;1;0;1_\033[0;0;110;1;0;1_", "status:0 "},

    /* Answers, whether or not they were asked for. */
    {"\033[?62;22c\033[0n\033[?0u\033[?2026;2$y", "attributes:0 status:0 kitty:0 mode:2026 "},
    {"\033[>83;40900;0c\033[>0;276;0c", "model:83 model:0 "},
    {"\033[?9001;0$y\033[12;40R\033[8;24;80t", "cursor:12 "},
    {"\033]11;rgb:0000/0000/0000\033\\\033P>|kitty\033\\\033]l\aw", "name:0 W "},

    {"\033[200~w \r\033[A\x03\033[201~w", "paste77 paste20 paste20 W "},
    {"\033[1;\x03", "C-C "},
    {"\r\nw", "Enter W "},
};

START_TEST(bytes_mean_the_same_however_they_are_cut)
{
    const char *bytes = cases[_i].bytes;
    size_t length = strlen(bytes);

    for (size_t cut = 0; cut < length; cut++) {
        begin();
        decoder_feed(&decoder, bytes, cut, 0);
        decoder_expire(&decoder, DECODER_ESCAPE_MS - 1);
        decoder_feed(&decoder, bytes + cut, length - cut, DECODER_ESCAPE_MS - 1);
        ck_assert_str_eq(heard.data, cases[_i].key_action);
    }
}
END_TEST

START_TEST(a_lone_escape_acts_within_50_ms)
{
    begin();
    feed("\033", 100);
    ck_assert_str_eq(heard.data, "");
    ck_assert_int_lt(decoder_deadline(&decoder), 150);
    decoder_expire(&decoder, decoder_deadline(&decoder));
    feed("w", 200);
    ck_assert_str_eq(heard.data, "Esc W ");
    ck_assert_int_eq(decoder_deadline(&decoder), TIME_NEVER);
}
END_TEST

START_TEST(an_escape_that_windows_wraps_acts_too)
{
    begin();
    feed("\033[0;0;27;1;0;1_", 100);
    ck_assert_int_lt(decoder_deadline(&decoder), 150);
    decoder_expire(&decoder, decoder_deadline(&decoder));
    feed("\033[0;0;119;1;0;1_", 200);
    ck_assert_str_eq(heard.data, "Esc W ");
    ck_assert_int_eq(decoder_deadline(&decoder), TIME_NEVER);
}
END_TEST

START_TEST(shortcuts_go_by_position_only_outside_ascii)
{
    struct input russian = sequence_of_csi("1089;5u").input;
    struct input french = sequence_of_csi("122::119;5u").input;

    ck_assert(input_is_ctrl(&russian, 'c'));
    ck_assert(input_is_ctrl(&french, 'z') && !input_is_ctrl(&french, 'w'));
}
END_TEST

START_TEST(a_capital_is_the_same_key_as_its_small_letter)
{
    ck_assert_uint_eq(key_of_character(U'Ы'), U'ы');
    ck_assert_uint_eq(key_of_character(U'І'), U'і');
    ck_assert_uint_eq(key_of_character(U'Ў'), U'ў');
    ck_assert_uint_eq(key_of_character(U'Ł'), U'ł');
    ck_assert_uint_eq(key_of_character(U'×'), U'×');
    ck_assert_uint_eq(key_of_character(KEY_UP), KEY_UP);
}
END_TEST

START_TEST(the_late_end_of_an_arrow_is_never_a_letter)
{
    begin();
    feed("\033[", 0);
    feed("A", 400);
    feed("\033", 500);
    feed("[D", 700);
    ck_assert_str_eq(heard.data, "Up Esc Left ");
}
END_TEST

START_TEST(what_is_left_unfinished_does_not_swallow_later_keys)
{
    static const char *const unfinished[] = {"\033[1;", "\033]11;", "\033[200~", "\xe2\x96",
                                             "\033[M"};

    for (int i = 0; i < COUNT(unfinished); i++) {
        begin();
        feed(unfinished[i], 0);
        feed("w", DECODER_TIMEOUT_MS);
        ck_assert_str_eq(heard.data, "W ");
    }
}
END_TEST

START_TEST(ctrl_c_gets_through_after_any_junk)
{
    static const char likely[] = "\033\033\033[[[O]P_;;:<?0123456789~uMm_\\\a\xe2\x96\xf0";
    struct rng rng = {1};

    for (int round = 0; round < 2000; round++) {
        char junk[200];

        for (size_t i = 0; i < sizeof junk; i++)
            junk[i] = rng_chance(&rng, 90) ? likely[rng_below(&rng, sizeof likely - 1)]
                                           : (char)rng_next(&rng);
        begin();
        feed(round % 2 ? "\033[200~" : "", 0);
        decoder_feed(&decoder, junk, sizeof junk, 0);
        feed("\x03", 0);
        ck_assert(heard.length >= 4 && strcmp(heard.data + heard.length - 4, "C-C ") == 0);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, bytes_mean_the_same_however_they_are_cut, 0, COUNT(cases));
    tcase_add_test(tests, a_lone_escape_acts_within_50_ms);
    tcase_add_test(tests, an_escape_that_windows_wraps_acts_too);
    tcase_add_test(tests, shortcuts_go_by_position_only_outside_ascii);
    tcase_add_test(tests, a_capital_is_the_same_key_as_its_small_letter);
    tcase_add_test(tests, the_late_end_of_an_arrow_is_never_a_letter);
    tcase_add_test(tests, what_is_left_unfinished_does_not_swallow_later_keys);
    tcase_add_test(tests, ctrl_c_gets_through_after_any_junk);
}
