#include "storage/settings.h"

#include <stdio.h>
#include <stdlib.h>

#include "gfx/display_mode.h"
#include "storage/storage_files.h"
#include "support/files.h"
#include "support/suite.h"

static struct storage_files files;
static struct settings settings, loaded;
static struct error error;

/* Loads `text` from a file, which stays for saving to. */
static struct user_storage *load(const char *text)
{
    struct user_storage *storage = storage_files_open(&files, "mine.ini");

    ck_assert(file_write("mine.ini", text, strlen(text), &error));
    ck_assert_msg(settings_load(&settings, storage, &error), "%s", error.text);
    loaded = settings;
    return storage;
}

START_TEST(the_first_version_still_opens)
{
    ck_assert(settings_load(
        &settings, storage_files_open(&files, source_path("tests/released/settings-1.ini")),
        &error));
    ck_assert_str_eq(settings.name, "Zoë");
    ck_assert(settings.movement == MOVEMENT_STICKY && settings.theme == PALETTE_COLOUR_BLIND);
    ck_assert(settings.colours == USE_16 && settings.glyphs == GRAPHICS_ASCII &&
              settings.volume == 30);
    ck_assert(settings.reduced_motion && settings.mute && settings.bell);
    ck_assert(!settings.mouse && !settings.kill_replay && !settings.music);
    ck_assert_uint_eq(settings.bindings.keys[0][ACTION_UP], 'i');
    ck_assert_uint_eq(settings.bindings.keys[0][ACTION_BOMB], ';');
    ck_assert_uint_eq(settings.bindings.keys[1][ACTION_STOP], '#');
    ck_assert_uint_eq(settings.bindings.keys[1][ACTION_DETONATE], '=');
}
END_TEST

START_TEST(the_sample_is_what_a_first_save_writes)
{
    ck_assert(settings_save(&loaded, &settings, load(""), &error));

    char *saved = strdup(contents_of("mine.ini")->data);

    ck_assert_str_eq(contents_of(source_path("etc/boom.ini"))->data, saved);
    free(saved);
}
END_TEST

START_TEST(themes_have_the_names_and_order_of_the_palettes)
{
    for (int palette = 0; palette < PALETTE_COUNT; palette++) {
        char text[64];
        int length = snprintf(text, sizeof text, "theme = %s", names_at(&palette_names, palette));

        ck_assert(settings_parse(&settings, "x", text, (size_t)length, &error));
        ck_assert_int_eq(settings.theme, palette);
    }
}
END_TEST

START_TEST(saving_keeps_what_the_user_wrote)
{
    struct user_storage *storage =
        load("\xef\xbb\xbf; mine\r\n\r\n[sound]\r\n  VOLUME=20   ; at night\r\n"
             "Mute : TRUE\r\nname = ; none yet\r\n# the end");

    settings.volume = 100;
    settings.bell = true;
    strcpy(settings.name, "'q'");
    ck_assert(settings_save(&loaded, &settings, storage, &error));
    ck_assert_str_eq(contents_of("mine.ini")->data,
                     "\xef\xbb\xbf; mine\r\n\r\n[sound]\r\n  VOLUME=100   ; at night\r\n"
                     "Mute : TRUE\r\nname = \"'q'\" ; none yet\r\n# the end\r\nbell = yes\r\n");
    ck_assert(settings_load(&settings, storage, &error));
    ck_assert_str_eq(settings.name, "'q'");
}
END_TEST

START_TEST(every_key_that_can_be_bound_survives_a_save)
{
    struct user_storage *storage = load("player1-bomb = x ; mine\n");
    const uint32_t keys[] = {';', '"', '\'', '#', '=', ':', '[', '\\', 0xe9, KEY_UP, KEY_F12, 'w'};

    for (int i = 0; i < COUNT(keys); i++) {
        bindings_swap_in(&settings.bindings, (struct binding){0, ACTION_BOMB}, keys[i]);

        struct bindings expected = settings.bindings;

        ck_assert(settings_save(&loaded, &settings, storage, &error));
        ck_assert_msg(settings_load(&settings, storage, &error), "%s", error.text);
        ck_assert_mem_eq(&settings.bindings, &expected, sizeof expected);
        loaded = settings;
    }
}
END_TEST

static const struct {
    const char *text, *message;
} faults[] = {
    {"\nvolum = 3", "x:2: unknown setting 'volum' (valid: version, name, "},
    {"volume = 101", "x:1: volume: "},
    {"theme = pink", "night, ember"},
    {"mute = yes\nmute = no", "x:2: mute is already set on line 1"},
    {"\n\nplayer2-bomb = w", "x:3: player1-up and player2-bomb are both W"},
    {"player1-up = Esc", "x:1: player1-up: Esc is one of the game's own keys"},
    {"player1-up = Spacebar", "Space, Enter"},
    {"player1-up =", "x:1: player1-up: "},
    {"version = 2", "x:1: version 2 is from a newer boom"},
};

START_TEST(a_fault_is_named_with_its_line_and_changes_nothing)
{
    settings.volume = 7;
    ck_assert(!settings_parse(&settings, "x", faults[_i].text, strlen(faults[_i].text), &error));
    assert_contains(error.text, faults[_i].message);
    ck_assert_int_eq(settings.volume, 7);
}
END_TEST

START_TEST(a_file_that_has_gone_bad_is_not_saved_over)
{
    struct user_storage *storage = load("");

    ck_assert(file_write("mine.ini", "volume = lou", 12, &error));
    ck_assert(!settings_save(&loaded, &settings, storage, &error));
    ck_assert_str_eq(contents_of("mine.ini")->data, "volume = lou");
}
END_TEST

START_TEST(a_named_file_must_exist_but_the_usual_one_need_not)
{
    setenv("XDG_CONFIG_HOME", scratch_folder(), 1);
    ck_assert(settings_load(&settings, storage_files_open(&files, NULL), &error));
    ck_assert(!settings_load(&settings, storage_files_open(&files, "missing.ini"), &error));
    assert_contains(error.text, "missing.ini");
}
END_TEST

START_TEST(each_damaged_text_is_set_aside_under_a_name_of_its_own)
{
    struct user_storage *storage = storage_files_open(&files, NULL);

    setenv("XDG_DATA_HOME", scratch_folder(), 1);
    for (int i = 0; i < 2; i++) {
        struct buffer change = {0};

        ini_change_begin(&change, i ? "two" : "one");
        ck_assert(storage_change(storage, "story", &change, &error));
        error_set(&error, "it is bad");
        ck_assert(storage_set_aside(storage, "story", &error));
    }
    ck_assert_str_eq(error.text, "it is bad; it is kept as story.ini.damaged-2");
    ck_assert(!file_exists("boom-game/story.ini"));
    ck_assert_str_eq(contents_of("boom-game/story.ini.damaged")->data, "one");
    ck_assert_str_eq(contents_of("boom-game/story.ini.damaged-2")->data, "two");
}
END_TEST

START_TEST(saving_keeps_what_was_changed_elsewhere_since_loading)
{
    struct user_storage *storage = load("volume = 20\n");
    static const char edited[] = "volume = 35\nglyphs = ascii\n";

    ck_assert(file_write("mine.ini", edited, strlen(edited), &error));
    settings.bell = true;
    ck_assert(settings_save(&loaded, &settings, storage, &error));
    ck_assert_str_eq(contents_of("mine.ini")->data, "volume = 35\nglyphs = ascii\nbell = yes\n");
}
END_TEST

START_TEST(one_key_bound_in_two_copies_goes_to_the_later)
{
    struct user_storage *storage = load("");
    struct settings other = loaded;

    bindings_swap_in(&other.bindings, (struct binding){0, ACTION_UP}, '9');
    bindings_swap_in(&settings.bindings, (struct binding){0, ACTION_BOMB}, '9');
    ck_assert(settings_save(&loaded, &other, storage, &error));
    ck_assert(settings_save(&loaded, &settings, storage, &error));
    ck_assert_msg(settings_load(&other, storage, &error), "%s", error.text);
    ck_assert_mem_eq(&other.bindings, &settings.bindings, sizeof settings.bindings);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, saving_keeps_what_was_changed_elsewhere_since_loading);
    tcase_add_test(tests, one_key_bound_in_two_copies_goes_to_the_later);
    tcase_add_test(tests, the_first_version_still_opens);
    tcase_add_test(tests, the_sample_is_what_a_first_save_writes);
    tcase_add_test(tests, themes_have_the_names_and_order_of_the_palettes);
    tcase_add_test(tests, saving_keeps_what_the_user_wrote);
    tcase_add_test(tests, every_key_that_can_be_bound_survives_a_save);
    tcase_add_loop_test(tests, a_fault_is_named_with_its_line_and_changes_nothing, 0,
                        COUNT(faults));
    tcase_add_test(tests, a_file_that_has_gone_bad_is_not_saved_over);
    tcase_add_test(tests, a_named_file_must_exist_but_the_usual_one_need_not);
    tcase_add_test(tests, each_damaged_text_is_set_aside_under_a_name_of_its_own);
}
