#include "gfx/ansi_encoder.h"
#include "support/screenshot.h"
#include "support/suite.h"

static struct grid grid, shown;
static struct buffer out;

static const char *dump(const struct display_mode *display)
{
    display_convert_grid(display, &grid);
    screenshot_text(&grid, &out);
    return out.data;
}

START_TEST(ascii_has_a_likeness_of_the_same_width)
{
    grid_resize(&grid, 30, 1);
    grid_text(&grid, 0, 0, STYLE(INK_TEXT), "╭─│·←↑→↓█ Zoë Łe\u0301 爆!");
    ck_assert_str_eq(dump(&(struct display_mode){.ascii = true}), "+-|-<^>v# Zoe Le ?"
                                                                  "?!\n");
}
END_TEST

START_TEST(pixels_keep_their_shape_without_colour)
{
    grid_resize(&grid, 4, 1);
    for (int x = 0; x < 4; x++)
        for (int y = 0; y < 2; y++)
            grid_pixel(&grid, x, y, x >> y & 1 ? 208 : 236);
    ck_assert_str_eq(dump(&(struct display_mode){.depth = DEPTH_NONE, .ascii = _i}),
                     _i ? " \"m#\n" : " ▀▄█\n");
}
END_TEST

START_TEST(a_shadow_does_not_fill_a_cell_in_ascii)
{
    grid_resize(&grid, 1, 1);
    grid_pixel(&grid, 0, 0, 208);
    grid_pixel(&grid, 0, 1, 52);
    display_convert_grid(&(struct display_mode){.depth = DEPTH_8, .ascii = true}, &grid);
    ck_assert_int_eq(grid.cells[0].bg, 0);
}
END_TEST

START_TEST(text_of_any_colours_is_legible_and_within_the_depth)
{
    static const int limits[DEPTH_COUNT] = {256, 16, 8, 8};
    int lowest = _i == DEPTH_256 ? INK_COUNT : 0, wrong = 0;

    grid_resize(&grid, 512, 128);
    for (int i = 0; i < 256 * 256; i++)
        grid_put(&grid, i % 512, i / 512, 'x', STYLE(i % 256, i / 256));
    grid_dim(&grid, (struct rect){0, 0, 512, 10});
    display_convert_grid(&(struct display_mode){.depth = _i}, &grid);
    for (const struct cell *cell = grid.cells; cell < grid.cells + 256 * 256; cell++)
        wrong += cell->fg == cell->bg || max_int(cell->fg, cell->bg) >= limits[_i] ||
                 min_int(cell->fg, cell->bg) < lowest || cell->attrs >= ATTR_DIMMED;
    ck_assert_int_eq(wrong, 0);
}
END_TEST

START_TEST(a_selection_shows_on_every_rung)
{
    struct display_mode display = {.depth = _i % DEPTH_COUNT, .palette = _i / DEPTH_COUNT};

    grid_resize(&grid, 2, 1);
    grid_put(&grid, 0, 0, ' ', STYLE(INK_TEXT, INK_PANEL));
    grid_put(&grid, 1, 0, ' ', STYLE(INK_ON_SELECTED, INK_SELECTED));
    display_convert_grid(&display, &grid);
    if (display.depth == DEPTH_NONE)
        ck_assert(!grid.cells[0].attrs && grid.cells[1].attrs == ATTR_REVERSE);
    else
        ck_assert_int_ne(grid.cells[0].bg, grid.cells[1].bg);
}
END_TEST

START_TEST(every_theme_sets_text_off_from_its_panel)
{
    for (struct display_mode display = {0}; display.palette < PALETTE_COUNT; display.palette++) {
        int panel = colour_lightness(display_colour(&display, INK_PANEL));

        for (int ink = INK_DIM; ink < INK_COUNT; ink++)
            if (ink != INK_ON_SELECTED)
                ck_assert_int_ge(colour_lightness(display_colour(&display, ink)), panel + 60);
    }
}
END_TEST

START_TEST(colours_convert_both_ways)
{
    for (int ansi = 0; ansi < 16; ansi++)
        ck_assert_int_eq(colour_ansi(colour_of_ansi(ansi)), ansi);
    ck_assert_uint_eq(colour_rgb(208), 0xff8700);
}
END_TEST

static const char *update(const char *text, enum depth depth)
{
    grid_resize(&grid, 5, 1);
    grid_text(&grid, 0, 0, STYLE(196, 16), text);
    display_convert_grid(&(struct display_mode){.depth = depth}, &grid);
    buffer_free(&out);
    buffer_add(&out, "", 0);
    ansi_update(&out, &shown, &grid, depth);
    return out.data;
}

START_TEST(only_changes_are_encoded)
{
    ck_assert_str_eq(update("a爆bc", DEPTH_256), "\033[1;1H\033[0m\033[38;5;196;48;5;16ma爆bc");
    ck_assert_str_eq(update("a爆bc", DEPTH_256), "");
    ck_assert_str_eq(update("a弾bd", DEPTH_256),
                     "\033[1;2H\033[0m\033[38;5;196;48;5;16m弾\033[1Cd");
}
END_TEST

START_TEST(fewer_colours_use_the_older_sequences)
{
    ck_assert_str_eq(update("aaaaa", DEPTH_16), "\033[1;1H\033[0m\033[91;40maaaaa");
    ck_assert_str_eq(update("bbbbb", DEPTH_8), "\033[1;1H\033[0;1m\033[31;40mbbbbb");
    ck_assert_str_eq(update("ccccc", DEPTH_NONE), "\033[1;1H\033[0mccccc");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, ascii_has_a_likeness_of_the_same_width);
    tcase_add_loop_test(tests, pixels_keep_their_shape_without_colour, 0, 2);
    tcase_add_loop_test(tests, text_of_any_colours_is_legible_and_within_the_depth, 0, DEPTH_COUNT);
    tcase_add_loop_test(tests, a_selection_shows_on_every_rung, 0, DEPTH_COUNT * PALETTE_COUNT);
    tcase_add_test(tests, every_theme_sets_text_off_from_its_panel);
    tcase_add_test(tests, colours_convert_both_ways);
    tcase_add_test(tests, a_shadow_does_not_fill_a_cell_in_ascii);
    tcase_add_test(tests, only_changes_are_encoded);
    tcase_add_test(tests, fewer_colours_use_the_older_sequences);
}
