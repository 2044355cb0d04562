/* Pictures as block characters, and as a list of sprites that text can cover. */
#include "gfx/picture.h"

#include "gfx/sprite_list.h"
#include "support/suite.h"

enum { RED = 196, BLUE = 21, WHITE = 231, NEARLY_RED = 160 };

static const struct display_mode display;
static struct sprite_list sprites;
static struct grid grid = {.sprites = &sprites};
static struct picture picture;

static void begin(struct size cell, bool images)
{
    grid_resize(&grid, 4, 2);
    grid_clear(&grid);
    picture_begin(&picture, &grid, grid_rect(&grid), &display,
                  &(struct picture_scale){ART_16X16, {16, 16}, cell, images});
}

START_TEST(the_art_is_well_formed)
{
    struct error error = {""};

    ck_assert_msg(art_load_all(&error), "%s", error.text);
    ck_assert_ptr_null(sprite_find(ART_16X16, "bom"));
}
END_TEST

/* The codes are from Unicode's names, such as BLOCK SEXTANT-246 and BLOCK OCTANT-2345678. */
START_TEST(patterns_have_their_unicode_characters)
{
    ck_assert_uint_eq(block_character(0x6, 2), 0x259e);
    ck_assert_uint_eq(block_character(0x01, 3), 0x1fb00);
    ck_assert_uint_eq(block_character(0x16, 3), 0x1fb14);
    ck_assert_uint_eq(block_character(0x2a, 3), 0x2590);
    ck_assert_uint_eq(block_character(0x3e, 3), 0x1fb3b);
    ck_assert_uint_eq(block_character(0x04, 4), 0x1cd00);
    ck_assert_uint_eq(block_character(0xf0, 4), 0x2584);
    ck_assert_uint_eq(block_character(0xfe, 4), 0x1cde5);
}
END_TEST

START_TEST(a_cell_keeps_the_two_colours_that_matter_most)
{
    begin((struct size){2, 3}, false);
    picture_fill(&picture, (struct rect){1, 1, 1, 1}, 1, NEARLY_RED);
    picture_fill(&picture, (struct rect){1, 2, 1, 1}, 1, WHITE);
    picture_fill(&picture, (struct rect){0, 0, 2, 3}, 0, RED);
    picture_end(&picture);
    ck_assert_uint_eq(grid.cells[0].code, block_character(0x20, 3));
    ck_assert(grid.cells[0].bg == RED && grid.cells[0].fg == WHITE);
    ck_assert(grid.cells[1].bg == INK_BACK && grid.cells[1].attrs == 0);
}
END_TEST

START_TEST(a_picture_never_replaces_text)
{
    begin((struct size){2, 2}, _i);
    grid_text(&grid, 1, 0, STYLE(INK_TEXT), "a");
    picture_fill(&picture, (struct rect){-5, -5, 50, 50}, 0, BLUE);
    picture_end(&picture);
    ck_assert_uint_eq(grid.cells[1].code, 'a');
    ck_assert_uint_eq(grid.cells[0].attrs, _i ? ATTR_IMAGE : ATTR_PIXELS);
}
END_TEST

START_TEST(text_cuts_through_images_and_a_dialog_dims_them)
{
    struct placements visible = {0};
    int lit = 0, dimmed = 0;

    begin((struct size){10, 20}, true);
    picture_fill(&picture, (struct rect){5, 5, 30, 30}, 0, BLUE);
    picture_end(&picture);
    grid_text(&grid, 1, 0, STYLE(INK_TEXT), " ");
    grid_dim(&grid, (struct rect){3, 0, 1, 2});
    sprite_list_visible(&grid, (struct size){10, 20}, &visible);
    for (int i = 0; i < placements_count(&visible); i++) {
        const struct placement *part = placements_at(&visible, i);

        *(part->bitmap.lighting == LIGHTING_DIMMED ? &dimmed : &lit) +=
            part->part.width * part->part.height;
        ck_assert(!rect_contains(placement_area(part), 15, 10));
    }
    ck_assert_int_eq(dimmed, 5 * 30);
    ck_assert_int_eq(lit, 25 * 30 - 10 * 15);
    placements_free(&visible);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_art_is_well_formed);
    tcase_add_test(tests, patterns_have_their_unicode_characters);
    tcase_add_test(tests, a_cell_keeps_the_two_colours_that_matter_most);
    tcase_add_loop_test(tests, a_picture_never_replaces_text, 0, 2);
    tcase_add_test(tests, text_cuts_through_images_and_a_dialog_dims_them);
}
