#include "base/xdg.h"
#include "content/map_file.h"
#include "support/ui_harness.h"
#include "ui/editor/map_edits.h"
#include "ui/editor/screens.h"

static struct map_edits edits;

static void begin(void)
{
    struct map map;

    ui_harness_begin();
    map_generate(&map, 15, 13);
    map_edits_begin(&edits, &map);
    edits.mirror = MIRROR_OFF;
}

static void edit(const char *path)
{
    struct error error;

    ck_assert_msg(editor_open(&harness.ui, path, &error), "%s", error.text);
    ui_harness_wait(0);
}

static struct map load(const char *path)
{
    struct map map;
    struct error error;

    ck_assert_msg(map_file_load(&map, path, MAP_DRAFT, &error), "%s", error.text);
    return map;
}

START_TEST(a_mirror_turns_belts_numbers_starts_and_pairs_portals)
{
    edits.mirror = MIRROR_FOUR;
    map_edits_paint(&edits, point_at(3, 1), '>');
    ck_assert_mem_eq(edits.map.grid[1], "#1.>??????\?<.3#", 15);
    ck_assert_mem_eq(edits.map.grid[11], "#4.>??????\?<.2#", 15);
    map_edits_paint(&edits, point_at(5, 1), '1');
    map_edits_paint(&edits, point_at(4, 1), 'o');
    ck_assert_mem_eq(edits.map.grid[1], "#..>o1???3?<..#", 15);
    ck_assert_mem_eq(edits.map.grid[11], "#..>?4???2o<..#", 15);
}
END_TEST

START_TEST(resizing_the_classic_map_keeps_it_classic)
{
    struct map expected;

    for (int i = 0; i < 9; i++) {
        map_edits_resize(&edits, false, 1);
        map_edits_resize(&edits, true, -1);
    }
    map_generate(&expected, MAP_MAX_WIDTH, MAP_MIN_SIDE);
    ck_assert(map_edits_same_map(&edits.map, &expected));
}
END_TEST

START_TEST(undo_goes_back_as_far_as_its_history_and_a_change_ends_redo)
{
    int steps = 0;

    for (int i = 1; i <= MAP_EDITS_HISTORY + 10; i++) {
        edits.map.crates = i;
        map_edits_commit(&edits);
    }
    while (map_edits_undo(&edits))
        steps++;
    ck_assert_int_eq(steps, MAP_EDITS_HISTORY - 1);
    ck_assert_int_eq(edits.map.crates, 11);
    ck_assert(map_edits_redo(&edits));
    ck_assert_int_eq(edits.map.crates, 12);
    edits.map.crates = 0;
    ck_assert(!map_edits_redo(&edits));
}
END_TEST

START_TEST(keys_paint_undo_and_save)
{
    edit("mine.map");
    ui_harness_type("~");
    ui_harness_press(KEY_RIGHT);
    ui_harness_type(" ");
    ui_harness_press(KEY_RIGHT);
    ui_harness_type("@u");
    assert_shows("(unsaved)");
    ui_harness_draw_everywhere();
    ui_harness_type("w");
    assert_hides("(unsaved)");
    edits.map = load("mine.map");
    ck_assert_mem_eq(edits.map.grid[6], "#?#?#?#~~?#?#?#", 15);
}
END_TEST

START_TEST(in_text_the_palette_keeps_keys_apart_from_their_pictures)
{
    harness.ui.display.ascii = true;
    edit("mine.map");
    assert_shows("+ []   ? ::");
    ui_harness_click("~ %%");
    assert_shows("Brush  bush");
}
END_TEST

START_TEST(a_drag_of_the_mouse_is_one_step)
{
    struct input mouse = {.type = INPUT_MOUSE, .mouse = MOUSE_RIGHT, .x = 15, .y = 6};

    edit("mine.map");
    ui_harness_input(mouse);
    for (mouse.mouse = MOUSE_MOVE; mouse.x < 30; mouse.x++)
        ui_harness_input(mouse);
    mouse.stroke = STROKE_RELEASE;
    ui_harness_input(mouse);
    ui_harness_type("w");
    edits.map = load("mine.map");
    assert_contains(edits.map.grid[3], "?.....");
    ui_harness_type("uw");
    edits.map = load("mine.map");
    ck_assert_mem_eq(edits.map.grid[3], "#?????????????#", 15);
}
END_TEST

START_TEST(the_check_is_live_and_only_a_playable_map_is_tried)
{
    edit("mine.map");
    assert_shows("Playable, by up to 4");
    ui_harness_type("o");
    assert_shows("At 7,6:");
    ui_harness_type("t");
    assert_shows("cannot be played yet");
    ui_harness_type("u~t");
    ui_harness_await(PHASE_PLAYING);
    ck_assert_int_eq(tile_block(&harness.state.world.tiles[6][7]), BLOCK_BUSH);
    ui_harness_press(KEY_ESCAPE);
    ui_harness_click("Quit to Menu");
    assert_shows("bush at 7,6");
}
END_TEST

START_TEST(unsaved_work_outlives_the_program)
{
    edit("mine.map");
    ui_harness_type("~");
    ui_harness_end();
    ui_harness_begin();
    edit("./mine.map");
    assert_shows("unsaved changes are back");
    assert_shows("bush at 7,6");
}
END_TEST

START_TEST(leaving_asks_and_what_is_discarded_stays_gone)
{
    edit("mine.map");
    ui_harness_type("~");
    ui_harness_wait(2000);
    ck_assert(ui_harness_is_still());
    ui_harness_press(KEY_ESCAPE);
    ui_harness_draw_everywhere();
    ui_harness_click("Leave the editor");
    ui_harness_click("Leave without saving");
    ck_assert(!file_exists("mine.map"));
    edit("mine.map");
    assert_shows("crate by chance at 7,6");
}
END_TEST

START_TEST(a_save_that_fails_does_not_leave)
{
    edit("nowhere/mine.map");
    ui_harness_press(KEY_ESCAPE);
    ui_harness_click("Leave the editor");
    ui_harness_click("Save and leave");
    assert_shows("Not saved: nowhere/mine.map");
    ui_harness_click("Save as");
    ui_harness_input((struct input){.key = 'u', .mods = MOD_CTRL});
    ui_harness_type("here.map");
    ui_harness_press(KEY_ENTER);
    ck_assert_int_eq(load("here.map").width, 15);
}
END_TEST

START_TEST(a_name_is_saved_unless_the_file_would_lose_part_of_it)
{
    edit("mine.map");
    ui_harness_press(KEY_ESCAPE);
    ui_harness_click("Name");
    ui_harness_type(" 迷路 # 2, with a long name\r");
    ui_harness_click("Name");
    ui_harness_type(" ; two\r");
    assert_shows("semicolon");
    ui_harness_click("Save");
    edits.map = load("mine.map");
    ck_assert_str_eq(edits.map.name, "mine 迷路 # 2, with a long name");
}
END_TEST

START_TEST(saving_keeps_comments)
{
    struct buffer text = {0};
    struct error error;

    buffer_printf(&text, "\xef\xbb\xbf; by Ada\r\n");
    map_file_format(&edits.map, &text);
    ck_assert(file_write("mine.map", text.data, text.length, &error));
    buffer_free(&text);
    edit("mine.map");
    ui_harness_type("~w");
    ck_assert(file_read("mine.map", FILE_TYPED_MAX, &text, &error));
    assert_contains(text.data, "; by Ada\n");
    assert_contains(text.data, "~");
    buffer_free(&text);
}
END_TEST

START_TEST(a_map_made_from_the_menu_can_be_picked_at_once)
{
    struct error error;

    ui_harness_click("Map Editor");
    ui_harness_press(KEY_ENTER);
    ui_harness_type("~w");
    ck_assert_int_eq(catalog_find_map(&harness.catalog, "my-map-1", &error)->map.grid[6][7], '~');
}
END_TEST

START_TEST(a_new_map_that_is_not_saved_makes_no_file)
{
    char path[FILE_PATH_SIZE];
    struct error error;

    ck_assert(xdg_path(XDG_DATA, "maps/my-map-1.map", path, &error));
    ui_harness_click("Map Editor");
    ui_harness_press(KEY_ENTER);
    ui_harness_type("~");
    ck_assert(!file_exists(path));
    ui_harness_type("w");
    ck_assert(file_exists(path));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, begin, ui_harness_end);
    tcase_add_test(tests, a_new_map_that_is_not_saved_makes_no_file);
    tcase_add_test(tests, a_mirror_turns_belts_numbers_starts_and_pairs_portals);
    tcase_add_test(tests, resizing_the_classic_map_keeps_it_classic);
    tcase_add_test(tests, undo_goes_back_as_far_as_its_history_and_a_change_ends_redo);
    tcase_add_test(tests, keys_paint_undo_and_save);
    tcase_add_test(tests, in_text_the_palette_keeps_keys_apart_from_their_pictures);
    tcase_add_test(tests, a_drag_of_the_mouse_is_one_step);
    tcase_add_test(tests, the_check_is_live_and_only_a_playable_map_is_tried);
    tcase_add_test(tests, unsaved_work_outlives_the_program);
    tcase_add_test(tests, leaving_asks_and_what_is_discarded_stays_gone);
    tcase_add_test(tests, a_save_that_fails_does_not_leave);
    tcase_add_test(tests, a_name_is_saved_unless_the_file_would_lose_part_of_it);
    tcase_add_test(tests, saving_keeps_comments);
    tcase_add_test(tests, a_map_made_from_the_menu_can_be_picked_at_once);
}
