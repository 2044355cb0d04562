/* Decodes what each output sends of the real screens, and compares the result with the frame. */
#include "term/frame_output.h"

#include "gfx/sprite_list.h"
#include "support/image_model.h"
#include "support/terminal_model.h"
#include "support/ui_harness.h"

static const struct display_mode displays[] = {
    {.images = IMAGES_KITTY, .cell = {10, 19}},
    {.images = IMAGES_SIXEL, .cell = {10, 20}},
    {.images = IMAGES_SIXEL, .cell = {7, 15}},
    {.blocks = BLOCKS_OCTANTS},
    {.blocks = BLOCKS_SEXTANTS},
    {.blocks = BLOCKS_QUADRANTS},
};

static struct frame_output output;

/* Returns how many bytes the frame took. */
static size_t send_frame(void)
{
    struct buffer out = {0};

    buffer_add(&out, "", 0);
    frame_output_show(&output, &harness.grid, &harness.ui.display, &out);
    terminal_model_feed(out.data, &harness.grid, &harness.ui.display);

    size_t length = out.length;

    buffer_free(&out);
    return length;
}

static void check_frame(void)
{
    send_frame();
    terminal_model_compare(&harness.grid, &harness.ui.display);
}

static void begin(const struct display_mode *display)
{
    struct error error;

    ui_harness_begin();
    output.curses = curses_output_open(false, &error);
    ck_assert_msg(output.curses, "%s", error.text);
    harness.ui.display = *display;
    ui_harness_resize(80, 24);
}

static void play(int ticks)
{
    for (int tick = 1; tick <= ticks; tick++) {
        ui_harness_wait(TICK_MS);
        send_frame();
        if (tick % 20 == 0)
            check_frame();
    }
}

static void press(uint32_t key)
{
    ui_harness_press(key);
    check_frame();
}

static void start_battle(void)
{
    struct room_config config = ui_harness_plan(MODE_BATTLE, "pbbb");

    for (int seat = 1; seat < config.setup.seats; seat++)
        config.seats[seat].level = BOT_NORMAL;
    ui_harness_play(&config);
    check_frame();
    ui_harness_await(PHASE_PLAYING);
}

START_TEST(the_terminal_shows_the_frame_through_play_menus_and_resizing)
{
    begin(&displays[_i]);
    play(20);
    start_battle();
    play(100);
    press(KEY_ESCAPE);
    ck_assert_uint_eq(send_frame(), 0);
    press(KEY_ESCAPE);
    press('?');
    press('3');
    press(KEY_DOWN);
    press(KEY_ESCAPE);
    ui_harness_resize(120, 36);
    check_frame();
    frame_output_free(&output);
    ui_harness_end();
}
END_TEST

static void assert_same_as_first_frame(void)
{
    const struct grid *kept = &harness.grid;
    struct sprite_list sprites = {0};
    struct grid fresh = {.sprites = &sprites};

    grid_resize(&fresh, kept->width, kept->height);
    ui_draw(&harness.ui, &harness.grid);
    ui_draw(&harness.ui, &fresh);
    ck_assert(!memcmp(kept->cells, fresh.cells, sizeof(struct cell) * fresh.width * fresh.height));
    ck_assert_int_eq(placements_count(&kept->sprites->placements),
                     placements_count(&sprites.placements));
    for (int i = 0; i < placements_count(&sprites.placements); i++)
        ck_assert(!memcmp(placements_at(&kept->sprites->placements, i),
                          placements_at(&sprites.placements, i), sizeof(struct placement)));
    grid_free(&fresh);
    sprite_list_free(&sprites);
}

/* The wider window has portraits, which are small pictures. */
START_TEST(what_is_kept_from_earlier_frames_changes_no_frame)
{
    begin(&displays[_i]);
    start_battle();
    for (int step = 0; step < 40; step++) {
        if (step == 10)
            ui_harness_resize(120, 30);
        if (step == 20 || step == 22)
            ui_harness_press(KEY_ESCAPE);
        ui_harness_wait(5 * TICK_MS);
        assert_same_as_first_frame();
    }
}
END_TEST

START_TEST(no_image_is_left_after_a_change_to_cells_or_of_font)
{
    begin(&displays[_i]);
    start_battle();
    ck_assert_int_gt(image_model_count(), 0);
    harness.ui.display.cell = (struct size){8, 16};
    ui_harness_wait(TICK_MS);
    check_frame();
    harness.ui.display = (struct display_mode){0};
    ui_harness_wait(TICK_MS);
    check_frame();
    frame_output_free(&output);
    ui_harness_end();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_terminal_shows_the_frame_through_play_menus_and_resizing, 0,
                        COUNT(displays));
    tcase_add_loop_test(tests, what_is_kept_from_earlier_frames_changes_no_frame, 0,
                        COUNT(displays));
    tcase_add_loop_test(tests, no_image_is_left_after_a_change_to_cells_or_of_font, 0, 2);
}
