/* Maps, rule sets, walls and scripts, as people type them. */
#include <stdlib.h>

#include "base/file.h"
#include "base/text.h"
#include "content/breakout_level_file.h"
#include "content/catalog_load.h"
#include "content/map_file.h"
#include "content/script_file.h"
#include "support/arena_fixture.h"
#include "support/files.h"

#define GRID "1.?????\n.#?#?#?\n???????\n?#?#?#?\n???????\n?#?#?#.\n?????.2\n"

static struct error error;
static struct catalog catalog;

static bool parse_map(struct map *map, const char *text)
{
    return map_file_parse(map, "dir/m.map", text, strlen(text), MAP_PLAYABLE, &error);
}

static const struct rules *load_rules(const char *text)
{
    char id[CATALOG_ID_SIZE];

    write_file("r.ini", text);
    ck_assert(catalog_load_shipped(&catalog, &error));
    if (catalog_pick_rules(&catalog, "r.ini", id, &error) != PICK_OK)
        return NULL;
    return &catalog_find_rules(&catalog, id, &error)->rules;
}

START_TEST(a_map_reads_the_same_however_it_was_saved)
{
    struct map clean;
    struct map messy;

    ck_assert(parse_map(&clean, "name = A b\ntheme = neon\n" GRID));
    ck_assert_msg(parse_map(&messy,
                            "\357\273\277; note\r\n\r\n NAME=\"A b\" ; x\r\n\tTheme = Neon \r\n"
                            "  1.?????  \r\n.#?#?#?\r???????\302\240\n\n?#?#?#? ; row\n"
                            "???????\n?#?#?#.\n?????.2"),
                  "%s", error.text);
    ck_assert_str_eq(messy.name, "A b");
    ck_assert_int_eq(messy.theme, THEME_NEON);
    ck_assert_mem_eq(messy.grid, clean.grid, sizeof clean.grid);
}
END_TEST

START_TEST(every_shipped_map_survives_being_written_out)
{
    for (int i = 0; i < shipped_catalog()->map_count; i++) {
        const struct map *map = &shipped_catalog()->maps[i].map;
        struct buffer text = {0};
        struct map again;

        map_file_format(map, &text);
        ck_assert(parse_map(&again, text.data));
        ck_assert_mem_eq(again.grid, map->grid, sizeof map->grid);
        ck_assert(again.crates == map->crates && again.theme == map->theme);
        ck_assert_str_eq(again.about, map->about);
        buffer_free(&text);
    }
}
END_TEST

static const char *const odd_names[] = {"a;b", ";a", "a;b # c", "\"a\"", "'a'", " a"};

START_TEST(an_odd_name_survives_being_written_out)
{
    struct map map = shipped_catalog()->maps[0].map, again;
    struct buffer text = {0};

    text_copy(map.name, sizeof map.name, odd_names[_i]);
    map_file_format(&map, &text);
    ck_assert_msg(parse_map(&again, text.data), "%s", error.text);
    ck_assert_str_eq(again.name, map.name);
    buffer_free(&text);
}
END_TEST

static const struct {
    const char *text, *message;
} bad_maps[] = {
    {"", "m.map:1: the map has no grid"},
    {"nmae = x\n" GRID, "m.map:1: column 1: unknown key 'nmae' (valid: name,"},
    {"theme = pink\n" GRID, "m.map:1: column 1: theme: unknown value 'pink' (valid: castle,"},
    {"version = 2\n" GRID, "newer"},
    {"; c\n" GRID "  ..!....", "m.map:9: column 5: unknown character '!' (valid: # % + . 1 2 3 "},
    {GRID "..=....", "m.map:8: column 3: unknown character '='"},
    {GRID "??\033????", "m.map:8: column 3: unknown character U+001B"},
    {GRID "?????", "m.map:8: column 6: ragged"},
    {GRID "name = late", "m.map:8: column 1: the key 'name' must come before"},
    {"1.....2", "m.map:1: column 1: the map is 7 x 1"},
    {"......................", "m.map:1: column 22: the grid is 22 wide"},
    {GRID "???3???", "m.map:8: column 4: this start cannot survive"},
    {GRID "#######\n3......", "m.map:9: column 1: this start can never meet"},
};

START_TEST(a_bad_map_is_told_by_line_and_column)
{
    struct map map;

    ck_assert(!parse_map(&map, bad_maps[_i].text));
    assert_contains(error.text, bad_maps[_i].message);
}
END_TEST

START_TEST(a_rule_set_is_classic_but_for_what_it_says)
{
    const struct rules *rules = load_rules(
        "\357\273\277# mine\r\n[ Rules ]\r\n  FUSE = 1,5 ; quick\r\n  Pierce: 'TRUE'  # sure\r\n"
        "[power-ups]\r\n  Skull = off\r\n  full_fire = 1");

    ck_assert_msg(rules, "%s", error.text);
    ck_assert(rules->fuse == 30 && rules->pierce && rules->clock == 2400);
    ck_assert(rules->weights[ITEM_SKULL] == 0 && rules->weights[ITEM_FULL_FIRE] == 1);
}
END_TEST

static const char *const nameless_rules[] = {"fuse = 1", "name =", "name = \"\"", "name = ; none"};

START_TEST(a_rule_set_with_no_name_has_its_files)
{
    ck_assert_msg(load_rules(nameless_rules[_i]), "%s", error.text);
    ck_assert_str_eq(catalog_find_rules(&catalog, "r", &error)->name, "r");
}
END_TEST

static const struct {
    const char *text, *message;
} bad_rules[] = {
    {"", "r.ini:1: the file has no rules"},
    {"\nfuze = 2", "r.ini:2: unknown key 'fuze' (valid: name,"},
    {"fuse = 99", "r.ini:1: fuse: '99' is not a time from 0.5 to 10 seconds"},
    {"fuse\nrange = 2", "r.ini:1: expected 'key = value'"},
    {"range = 2\n[rules", "r.ini:2: expected 'key = value'"},
    {"[items]\nkick = 2", "r.ini:2: unknown section 'items'"},
    {"[power-ups]\npinch = 2", "r.ini:2: unknown power-up 'pinch'"},
    {"map = nowhere", "r.ini:1: unknown map 'nowhere'"},
    {"version = 2", "r.ini:1: version 2 is from a newer boom"},
};

START_TEST(a_bad_rule_set_is_told_by_line)
{
    ck_assert_ptr_null(load_rules(bad_rules[_i].text));
    assert_contains(error.text, bad_rules[_i].message);
}
END_TEST

START_TEST(the_players_own_maps_are_found_and_a_bad_one_spoils_no_other)
{
    char id[CATALOG_ID_SIZE];

    setenv("XDG_DATA_HOME", scratch_folder(), 1);
    write_file("boom-game/maps/bad.map", "!");
    write_file("boom-game/maps/mine.map", GRID);
    ck_assert(catalog_load_shipped(&catalog, &error));
    ck_assert(!catalog_load_own(&catalog, &error));
    assert_contains(error.text, "bad.map:1");
    ck_assert_int_eq(catalog_pick_map(&catalog, "Mine", true, id, &error), PICK_OK);
    ck_assert_int_eq(catalog_pick_map(&catalog, "bad", true, id, &error), PICK_BAD_FILE);
    ck_assert_int_eq(catalog_pick_map(&catalog, "mien", true, id, &error), PICK_UNKNOWN);
    assert_contains(error.text, "mine");
}
END_TEST

START_TEST(a_wall_with_an_unknown_field_is_refused_by_name)
{
    static const char text[] = "gravity = 2\n++++++++++++";
    struct breakout_level level;

    ck_assert(!breakout_level_file_parse(&level, "w", text, sizeof text - 1, &error));
    assert_contains(error.text, "unknown key 'gravity'");
}
END_TEST

START_TEST(a_scripts_lines_may_come_in_any_order)
{
    static const char text[] = "2 1 stop\r\n\t1  2\tLEFT ; go\n1 2 bomb;now\n1 2 Up";
    struct script script = {0};
    struct command commands[MAX_PLAYERS];

    ck_assert(script_parse(&script, 2, "s", text, sizeof text - 1, &error));
    script_commands(&script, 1, commands);
    ck_assert(commands[1].bomb && commands[1].dir == DIR_UP && commands[0].steer == STEER_KEEP);
    script_commands(&script, 2, commands);
    ck_assert(!commands[1].bomb && commands[0].steer == STEER_HALT);
    script_free(&script);
}
END_TEST

START_TEST(a_released_map_is_read)
{
    const char *text = contents_of(source_path("tests/released/map-1.map"))->data;
    struct map map;

    ck_assert_msg(parse_map(&map, text), "%s", error.text);
    ck_assert(map.theme == THEME_DESERT && map.crates == 40 && map_starts(&map) == MAX_PLAYERS);
    ck_assert(map.width == 15 && map.height == 9);
    ck_assert_mem_eq(map.grid[4], "#..BFSMRKDHC..#", 15);
}
END_TEST

START_TEST(a_released_rule_set_is_read)
{
    const struct rules *it =
        load_rules(contents_of(source_path("tests/released/rules-1.ini"))->data);

    ck_assert_msg(it, "%s", error.text);
    ck_assert(it->fuse == 30 && it->trap == 80 && it->clock == 1800);
    ck_assert(it->pierce && it->hit == HIT_TRAPPED && !it->scatter);
    ck_assert(it->bombs == 2 && it->range == 3 && it->speed == 6);
    ck_assert(it->crates == 61 && it->items == 62);
    ck_assert(it->weights[ITEM_BOMB] == 9 && it->weights[ITEM_SKULL] == 11);
}
END_TEST

START_TEST(a_released_wall_is_read)
{
    const struct buffer *text = contents_of(source_path("tests/released/wall-1.wall"));
    struct breakout_level level;

    ck_assert_msg(breakout_level_file_parse(&level, "w", text->data, text->length, &error), "%s",
                  error.text);
    ck_assert(level.bricks[0][0] == BRICK_PLAIN && level.bricks[1][10] == BRICK_REINFORCED);
    ck_assert_int_eq(breakout_bricks_left(&level), 4);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_released_map_is_read);
    tcase_add_test(tests, a_released_rule_set_is_read);
    tcase_add_test(tests, a_released_wall_is_read);
    tcase_add_test(tests, a_map_reads_the_same_however_it_was_saved);
    tcase_add_test(tests, every_shipped_map_survives_being_written_out);
    tcase_add_loop_test(tests, an_odd_name_survives_being_written_out, 0, COUNT(odd_names));
    tcase_add_loop_test(tests, a_bad_map_is_told_by_line_and_column, 0, COUNT(bad_maps));
    tcase_add_test(tests, a_rule_set_is_classic_but_for_what_it_says);
    tcase_add_loop_test(tests, a_rule_set_with_no_name_has_its_files, 0, COUNT(nameless_rules));
    tcase_add_loop_test(tests, a_bad_rule_set_is_told_by_line, 0, COUNT(bad_rules));
    tcase_add_test(tests, the_players_own_maps_are_found_and_a_bad_one_spoils_no_other);
    tcase_add_test(tests, a_wall_with_an_unknown_field_is_refused_by_name);
    tcase_add_test(tests, a_scripts_lines_may_come_in_any_order);
}
