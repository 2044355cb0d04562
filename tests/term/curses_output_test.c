/* Paints frames of cells on a model of a terminal. */
#include "term/curses_output.h"

#include "base/rng.h"

#include "gfx/block_canvas.h"
#include "support/suite.h"
#include "support/terminal_model.h"

static struct grid frame;
static struct curses_output *output;
static const struct display_mode best;

/* Returns how many bytes it took. */
static size_t paint(struct display_mode display)
{
    struct buffer out = {0};

    buffer_add(&out, "", 0);
    curses_output_paint(output, &frame, &display, NULL, &out);
    terminal_model_feed(out.data, &frame, &display);
    terminal_model_compare(&frame, &display);
    ck_assert(display.depth == DEPTH_256 || !strstr(out.data, "8;5;"));

    size_t length = out.length;

    buffer_free(&out);
    return length;
}

static void begin(bool dec, int width, int height)
{
    struct error error;

    output = curses_output_open(dec, &error);
    ck_assert_msg(output, "%s", error.text);
    grid_resize(&frame, width, height);
}

static void draw_random_cells(struct rng *rng)
{
    static const char *const words[] = {
        "▄▄▀▄", "boom", "日本語", "é─│", "                  ", "aaaaaaaaaaaaaaaa"};
    struct style style = STYLE(1 + rng_below(rng, 40), 1 + rng_below(rng, 40),
                               rng_chance(rng, 20) ? rng_below(rng, 8) : 0);

    grid_text(&frame, rng_below(rng, frame.width + 4) - 4, rng_below(rng, frame.height), style,
              words[rng_below(rng, COUNT(words))]);
}

START_TEST(the_screen_always_shows_the_frame)
{
    struct display_mode display = {.depth = _i / 2};
    struct rng rng = {_i};

    begin(_i % 2, 40, 12);
    for (int round = 0; round < 400; round++) {
        if (round % 50 == 49)
            grid_resize(&frame, 1 + rng_below(&rng, 90), 1 + rng_below(&rng, 30));
        for (int i = rng_below(&rng, 12); i > 0; i--)
            draw_random_cells(&rng);
        /* curses cannot write a wide character into the last two cells. */
        grid_text(&frame, frame.width - 2, frame.height - 1, STYLE(1 + round % 40), "ab");
        if (round % 30 == 29)
            display.palette = rng_below(&rng, PALETTE_COUNT);
        if (round % 70 == 69)
            display.ascii = !display.ascii;
        paint(display);
    }
    curses_output_close(output);
}
END_TEST

START_TEST(a_still_screen_sends_nothing)
{
    begin(true, 80, 24);
    grid_text(&frame, 3, 3, STYLE(200, 17), "still");
    ck_assert_uint_gt(paint(best), 0);
    ck_assert_uint_eq(paint(best), 0);
    curses_output_invalidate(output);
    ck_assert_uint_gt(paint(best), 0);
}
END_TEST

START_TEST(a_list_that_moves_is_not_scrolled)
{
    begin(true, 80, 24);
    for (int first = 0; first < 9; first += 3) {
        grid_clear(&frame);
        for (int y = 0; y < 24; y++)
            grid_printf(&frame, 0, y, STYLE(200), "line %d of a long list", first + y);
        paint(best);
    }
}
END_TEST

START_TEST(a_frame_larger_than_the_pipe_gets_through)
{
    struct rng rng = {1};

    begin(false, GRID_MAX_WIDTH, 40);
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < frame.width * frame.height; i += 1 + round * 3)
            frame.cells[i] = (struct cell){.code = U'▄',
                                           .fg = 100 + rng_below(&rng, 50),
                                           .bg = 100 + rng_below(&rng, 50),
                                           .attrs = i % 8};
        ck_assert_uint_gt(paint(best), 100000);
    }
}
END_TEST

START_TEST(octants_are_written_whatever_the_c_library_knows)
{
    begin(false, 80, 4);
    for (unsigned pattern = 0; pattern < 256; pattern++)
        *grid_cell(&frame, pattern % 64, pattern / 64) =
            (struct cell){block_character(pattern, 4), {0}, 100, 200, ATTR_PIXELS};
    paint(best);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_screen_always_shows_the_frame, 0, 2 * DEPTH_COUNT);
    tcase_add_test(tests, a_still_screen_sends_nothing);
    tcase_add_test(tests, a_list_that_moves_is_not_scrolled);
    tcase_add_test(tests, a_frame_larger_than_the_pipe_gets_through);
    tcase_add_test(tests, octants_are_written_whatever_the_c_library_knows);
}
