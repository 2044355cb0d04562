/* A player's own folder of maps: many of them, clashing names, and other encodings. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "base/warning.h"
#include "content/catalog_load.h"
#include "support/suite.h"

static const char grid[] = "#######\n#1....#\n#.#.#.#\n#.....#\n#.#.#.#\n#....2#\n#######\n";

static struct catalog catalog;
static struct error error;
static char warnings[2048];

static void note_warning(void *context, const char *text)
{
    (void)context;
    text_list_add(warnings, sizeof warnings, text);
}

static void begin(void)
{
    setenv("XDG_DATA_HOME", scratch_folder(), 1);
    warning_set_handler(note_warning, NULL);
    ck_assert(catalog_load_shipped(&catalog, &error));
}

static void end(void)
{
    catalog_free(&catalog);
}

static void put_map(const char *id, const char *keys)
{
    char path[256], text[256];

    snprintf(path, sizeof path, "boom-game/maps/%s.map", id);
    snprintf(text, sizeof text, "%s\n%s", keys, grid);
    ck_assert(file_make_parents(path, 0700, &error));

    FILE *file = fopen(path, "w");

    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void put_many(int count)
{
    for (int i = 0; i < count; i++) {
        char id[32];

        snprintf(id, sizeof id, "many-%03d", i);
        put_map(id, "");
    }
}

static const char *name_of(const char *id)
{
    const struct catalog_map *entry = catalog_find_map(&catalog, id, &error);

    ck_assert_msg(entry, "%s", error.text);
    return entry->map.name;
}

START_TEST(a_file_in_another_encoding_opens_with_a_warning)
{
    put_map("cafe", "; caf\xe9\nname = Caf\xe9 M\xfc"
                    "ller");
    ck_assert(catalog_load_own(&catalog, &error));
    ck_assert_str_eq(name_of("cafe"), "Caf Mller");
    assert_contains(warnings, "maps/cafe.map:2: this line is not UTF-8");
    assert_contains(warnings, "save the file as UTF-8");
}
END_TEST

START_TEST(names_that_differ_too_little_get_a_warning)
{
    char id[80];

    put_many(_i * 100);
    put_map("Mine", "name = Upper");
    put_map("mine", "name = Lower");
    for (int i = 0; i < 2; i++) {
        snprintf(id, sizeof id, "%070d", i);
        put_map(id, "");
    }
    ck_assert(catalog_load_own(&catalog, &error));
    ck_assert_str_eq(name_of("MINE"), "Lower");
    assert_contains(warnings, "maps/Mine.map: mine.map takes its place");
    assert_contains(warnings, "0001.map takes its place");
}
END_TEST

START_TEST(many_maps_are_read_only_when_needed)
{
    int shipped = catalog.map_count;

    put_many(100);
    put_map("Classic", "name = Mine");
    put_map("broken", "colour = red");
    ck_assert(catalog_load_own(&catalog, &error));
    ck_assert_int_eq(catalog_map_total(&catalog), shipped + 101);
    put_map("many-050", "name = Changed since");
    ck_assert_str_eq(name_of("Many_050"), "Changed since");
    ck_assert_str_eq(name_of("classic"), "Mine");
    ck_assert_str_eq(catalog_map_id(&catalog, catalog_map_index(&catalog, "many-099")), "many-099");
    ck_assert_ptr_null(catalog_find_map(&catalog, "broken", &error));
    assert_contains(error.text, "broken.map:1");
}
END_TEST

START_TEST(a_map_that_is_added_takes_the_place_of_an_unread_one)
{
    put_many(100);
    ck_assert(catalog_load_own(&catalog, &error));

    int total = catalog_map_total(&catalog);

    ck_assert(catalog_add_map(&catalog, &(struct catalog_map){"many-007", .map = {.name = "New"}},
                              &error));
    ck_assert_str_eq(name_of("many-007"), "New");
    ck_assert_str_eq(name_of("many-008"), "many-008");
    ck_assert_int_eq(catalog_map_total(&catalog), total);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, begin, end);
    tcase_add_test(tests, a_file_in_another_encoding_opens_with_a_warning);
    tcase_add_loop_test(tests, names_that_differ_too_little_get_a_warning, 0, 2);
    tcase_add_test(tests, many_maps_are_read_only_when_needed);
    tcase_add_test(tests, a_map_that_is_added_takes_the_place_of_an_unread_one);
}
