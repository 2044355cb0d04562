#include "base/rng.h"
#include "base/text.h"
#include "gfx/big_font.h"

#include "support/screenshot.h"
#include "support/suite.h"

static struct grid grid;
static struct buffer dump;
static const struct style plain = {.fg = INK_TEXT};

static const char *shown(void)
{
    buffer_free(&dump);
    screenshot_text(&grid, &dump);
    return dump.data;
}

START_TEST(text_takes_its_true_width)
{
    grid_resize(&grid, 10, 1);
    ck_assert_int_eq(grid_text(&grid, 0, 0, plain, "a爆e\u0301\033z"), 5);
    ck_assert_str_eq(shown(), "a爆e\u0301z\n");
    ck_assert_uint_eq(grid.cells[2].code, CELL_TAIL);
}
END_TEST

START_TEST(half_a_wide_character_is_never_left)
{
    grid_resize(&grid, 7, 1);
    grid_text(&grid, 0, 0, plain, "爆弾男爆");
    ck_assert_str_eq(shown(), "爆弾男\n");
    grid_text(&grid, 1, 0, plain, "xy");
    ck_assert_str_eq(shown(), " xy 男\n");
}
END_TEST

START_TEST(a_part_has_its_own_origin_and_clips)
{
    grid_resize(&grid, 6, 2);

    struct grid part = grid_part(&grid, (struct rect){-1, 1, 5, 4});
    struct grid inner = grid_part(&part, (struct rect){2, 0, 9, 1});

    grid_text(&part, 0, 0, plain, "abcdefg");
    grid_text(&inner, 1, 0, plain, "XYZ");
    grid_text(&part, 1, -1, plain, "no");
    ck_assert_str_eq(shown(), "\nbcXY\n");
}
END_TEST

START_TEST(a_label_aligns_and_ends_in_an_ellipsis)
{
    grid_resize(&grid, 6, 4);
    grid_label(&grid, 0, 0, 6, ALIGN_CENTRE, plain, "ab");
    grid_label(&grid, 0, 1, 6, ALIGN_RIGHT, plain, "爆");
    grid_label(&grid, 0, 2, 4, ALIGN_LEFT, plain, "abcde");
    grid_label(&grid, 0, 3, 4, ALIGN_LEFT, plain, "爆弾男");
    ck_assert_str_eq(shown(), "  ab\n    爆\nabc…\n爆…\n");
}
END_TEST

START_TEST(text_wraps_at_spaces_and_breaks_only_long_words)
{
    static const char text[] = "one two three\n\nunbreakable";

    grid_resize(&grid, 7, 5);
    ck_assert_int_eq(grid_wrap(&grid, (struct rect){0, 0, 7, 0}, ALIGN_LEFT, plain, text), 5);
    ck_assert_str_eq(shown(), "\n\n\n\n\n");
    grid_wrap(&grid, grid_rect(&grid), ALIGN_LEFT, plain, text);
    ck_assert_str_eq(shown(), "one two\nthree\n\nunbreak\nable\n");
}
END_TEST

START_TEST(a_box_has_a_title_and_a_meter_shows_the_least_value)
{
    grid_resize(&grid, 10, 3);
    grid_box(&grid, grid_rect(&grid), plain, "Hi");
    grid_meter(&grid, 1, 1, 8, 1, 100, INK_GOOD);
    ck_assert_str_eq(shown(), "╭─ Hi ───╮\n│■───────│\n╰────────╯\n");
}
END_TEST

START_TEST(big_font_stays_within_its_size)
{
    static const char text[] = "Qw 1?";
    struct size size = big_font_size(_i, text);
    int right = 0, bottom = 0;

    grid_resize(&grid, 100, 12);
    big_font_draw(&grid, 0, 0, _i, SHADES_FIRE, text);
    for (int i = 0; i < grid.width * grid.height; i++) {
        if (grid.cells[i].attrs & ATTR_PIXELS) {
            right = max_int(right, i % grid.width + 1);
            bottom = i / grid.width + 1;
        }
    }
    ck_assert_int_eq(right, size.width);
    ck_assert_int_eq(bottom, size.height);
}
END_TEST

START_TEST(a_name_in_another_script_is_written_plainly)
{
    grid_resize(&grid, 20, 3);
    big_font_fit(&grid, grid_rect(&grid), SHADES_GOLD, "Яна");
    assert_contains(shown(), "Яна");
}
END_TEST

static void scribble(struct rng *rng)
{
    static const char text[] = "a爆 e\u0301 弾弾\n\xff long words";
    struct rect area = {rng_below(rng, 20) - 6, rng_below(rng, 10) - 3, rng_below(rng, 20) - 2,
                        rng_below(rng, 8) - 1};
    struct grid part = grid_part(&grid, area);

    grid_wrap(&grid, area, rng_below(rng, 3), plain, text);
    grid_label(&part, -1, 0, area.width, rng_below(rng, 3), plain, text);
    grid_pixel(&grid, area.width, area.height, 21);
    if (rng_chance(rng, 30))
        grid_box(&grid, rect_inset(area, 1, 0), plain, text);
}

START_TEST(any_drawing_leaves_every_row_its_width)
{
    struct rng rng = {1};

    for (int i = 0; i < 1000; i++) {
        if (i % 10 == 0)
            grid_resize(&grid, rng_below(&rng, 12), rng_below(&rng, 5));
        scribble(&rng);
        for (int y = 0; y < grid.height; y++) {
            int x = 0;

            while (x < grid.width && grid_cell(&grid, x, y)->code != CELL_TAIL)
                x += text_char_width(grid_cell(&grid, x, y)->code);
            ck_assert_int_eq(x, grid.width);
        }
    }
}
END_TEST

START_TEST(an_absurd_size_is_cut_to_the_limits)
{
    ck_assert(grid_resize(&grid, 65535, 65535));
    ck_assert(grid.width == GRID_MAX_WIDTH && grid.height == GRID_MAX_HEIGHT);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, text_takes_its_true_width);
    tcase_add_test(tests, half_a_wide_character_is_never_left);
    tcase_add_test(tests, a_part_has_its_own_origin_and_clips);
    tcase_add_test(tests, a_label_aligns_and_ends_in_an_ellipsis);
    tcase_add_test(tests, text_wraps_at_spaces_and_breaks_only_long_words);
    tcase_add_test(tests, a_box_has_a_title_and_a_meter_shows_the_least_value);

    tcase_add_loop_test(tests, big_font_stays_within_its_size, 0, FONT_COUNT);
    tcase_add_test(tests, a_name_in_another_script_is_written_plainly);
    tcase_add_test(tests, any_drawing_leaves_every_row_its_width);
    tcase_add_test(tests, an_absurd_size_is_cut_to_the_limits);
}
