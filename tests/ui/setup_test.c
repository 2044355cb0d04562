#include <stdio.h>
#include <stdlib.h>

#include "base/rng.h"
#include "base/text.h"
#include "base/xdg.h"
#include "support/files.h"
#include "support/ui_harness.h"
#include "ui/setup/form.h"
#include "ui/setup/saved_setup.h"
#include "ui/setup/setup_screen.h"

static void change(const char *label, uint32_t key)
{
    ui_harness_choose(label);
    ui_harness_press(key);
}

static void store_text(const char *text, size_t length)
{
    struct error error;
    const char *path = storage_location(harness.ui.storage, "setup");

    ck_assert(file_make_parents(path, 0700, &error) && file_write(path, text, length, &error));
}

START_TEST(what_is_arranged_is_played_and_remembered)
{
    ui_harness_click("Battle");
    change("Players", KEY_LEFT);
    change(" ■ 2", KEY_RIGHT);
    change("Teams", KEY_RIGHT);
    change(" Max Fire", KEY_RIGHT);
    change("Start", KEY_ENTER);
    ui_harness_await(PHASE_PLAYING);
    ck_assert_int_eq(harness.state.world.player_count, 3);
    ck_assert_int_eq(harness.room.config.seats[1].level, BOT_HARD);
    ck_assert_int_eq(harness.state.world.players[0].range, MAX_RANGE);
    ck_assert_int_eq(harness.state.world.rules.hit, HIT_TRAPPED);
    ui_harness_press(KEY_ESCAPE);
    ui_harness_click("Quit to Menu");
    ui_harness_click("Battle");
    assert_shows("13 vs 2");
    assert_shows("Hard bot");
    ui_harness_press(KEY_ESCAPE);
    ui_harness_click("Tournament");
    assert_hides("Hard bot");
}
END_TEST

START_TEST(the_goal_follows_the_seats_until_one_is_chosen)
{
    ui_harness_click("Tournament");
    assert_shows("10 points");
    for (int i = 0; i < 4; i++)
        change("Players", KEY_RIGHT);
    assert_shows("25 points");
    change("Goal", KEY_RIGHT);
    change("Players", KEY_LEFT);
    assert_shows("30 points");
}
END_TEST

START_TEST(a_map_for_two_leaves_two_players)
{
    ui_harness_click("Battle");
    ui_harness_press('m');
    ui_harness_draw_everywhere();
    ui_harness_click("Bridges");
    assert_shows("for up to 2");
    assert_hides("■ 3");
}
END_TEST

START_TEST(no_series_of_changes_makes_an_unplayable_config)
{
    static struct menu menu;
    struct rng rng = {7};
    struct room_config config;
    struct error error;

    room_config_default(&config, MODE_TOURNAMENT, _i == 0 ? ACCESS_CLOSED : ACCESS_PUBLIC);
    for (int i = 0; i < 3000; i++) {
        int row, people = 0;

        form_fill(&harness.ui, &menu, &config, "Start");
        row = menu.rows[rng_below(&rng, menu.count)].id;
        /* Mostly toward people, to find their limit. */
        for (int tries = row >= FORM_SEAT ? 5 : 1; tries > 0; tries--)
            if (row < FORM_SEAT || tries == 5 || config.seats[row - FORM_SEAT].kind == SEAT_BOT)
                form_change(&harness.ui, &config, row, rng_chance(&rng, 50) ? 1 : -1, false);
        for (int seat = 0; seat < config.setup.seats; seat++)
            people += config.seats[seat].kind == SEAT_PERSON ? 1 : 0;
        if (!setup_check(&config.setup, &harness.catalog, &error) || people > MAX_LOCAL_PLAYERS)
            ck_abort_msg("step %d, %d people: %s", i, people, error.text);
    }
}
END_TEST

static void note_config(struct ui *ui, void *owner, const struct room_config *config)
{
    (void)ui;
    *(struct room_config *)owner = *config;
}

START_TEST(a_host_arranges_a_room)
{
    struct room_config made = {0};
    struct setup_request request = {
        .action = "Create room", .no_expert = true, .done = note_config, .owner = &made};

    room_config_default(&request.config, MODE_BATTLE, ACCESS_PUBLIC);
    setup_screen_shared(&harness.ui, &request);
    ui_harness_draw_everywhere();
    change("Name", KEY_ENTER);
    ui_harness_type(" Den ");
    ui_harness_press(KEY_ENTER);
    change("Open to", KEY_RIGHT);
    change("Mode", KEY_RIGHT);
    change(" ■ 4", KEY_LEFT);
    change("Create room", KEY_ENTER);
    ck_assert_str_eq(made.title, "Den");
    ck_assert_int_eq(made.access, ACCESS_PRIVATE);
    ck_assert_int_eq(made.setup.mode, MODE_TOURNAMENT);
    ck_assert_int_eq(made.seats[3].level, BOT_HARD);
}
END_TEST

START_TEST(a_host_can_offer_the_story_to_a_friend)
{
    struct room_config made = {0};
    struct setup_request request = {.action = "Create room", .done = note_config, .owner = &made};

    room_config_default(&request.config, MODE_BATTLE, ACCESS_PUBLIC);
    setup_screen_shared(&harness.ui, &request);
    ui_harness_wait(0);
    change("Map", KEY_RIGHT);
    change("Mode", KEY_LEFT);
    change("Stage", KEY_RIGHT);
    change("Difficulty", KEY_RIGHT);
    ui_harness_draw_everywhere();
    change("Create room", KEY_ENTER);
    ck_assert_int_eq(made.setup.mode, MODE_STORY);
    ck_assert_int_eq(made.setup.seats, 2);
    ck_assert_int_eq(made.setup.progress.stage, 1);
    ck_assert_int_eq(made.setup.progress.difficulty, DIFFICULTY_HARD);
}
END_TEST

START_TEST(a_saved_map_that_is_gone_becomes_the_default)
{
    static const char text[] = "[battle]\nmap = gone\nrules = gone\n";

    store_text(text, strlen(text));
    ui_harness_click("Battle");
    ui_harness_press(KEY_ENTER);
    ui_harness_await(PHASE_PLAYING);
    assert_shows("Classic · round 1");
}
END_TEST

START_TEST(a_damaged_saved_setup_is_set_aside_with_its_line)
{
    static const char text[] = "[battle]\nplayers = many\n";

    store_text(text, strlen(text));
    ui_harness_click("Battle");
    assert_shows("The last set-up is lost");
    assert_shows("many");
    ui_harness_press(KEY_ENTER);
    assert_shows("Battle set-up");
}
END_TEST

START_TEST(the_first_released_format_still_opens)
{
    static struct saved_setup memory;
    const struct room_config *config = &memory.configs[MODE_TOURNAMENT];
    const struct buffer *text = contents_of(source_path("tests/released/setup-1.ini"));
    struct error error;

    store_text(text->data, text->length);
    ck_assert_msg(saved_setup_load(&memory, harness.ui.storage, &error), "%s", error.text);
    ck_assert_int_eq(config->setup.goal, 5);
    ck_assert_int_eq(config->setup.modifiers, 1 << MODIFIER_MAX_FIRE);
    ck_assert_int_eq(config->seats[2].level, BOT_EXPERT);
    ck_assert_str_eq(config->setup.map, "oasis");
}
END_TEST

static void open_picker(void)
{
    setup_screen_local(&harness.ui, MODE_BATTLE);
    ui_harness_press('m');
}

START_TEST(the_picker_finds_maps_by_their_words)
{
    open_picker();
    ui_harness_type("/zzz");
    assert_shows("No map has those words");
    ui_harness_press(KEY_ENTER);
    ui_harness_draw_everywhere();
    ui_harness_press(KEY_ESCAPE);
    assert_shows("Rotate");
    ui_harness_type("/WORMH");
    assert_shows("1 of 1");
    ui_harness_press(KEY_ENTER);
    ui_harness_press(KEY_ENTER);
    ui_harness_press('g');
    ui_harness_await(PHASE_COUNTDOWN);
    ck_assert_str_eq(harness.state.title, "Wormhole");
}
END_TEST

static void open_online_picker(void)
{
    setup_screen_local(&harness.ui, MODE_BATTLE);
    harness.ui.may |= UI_MAY_ONLINE;
    ui_harness_press('m');
}

static void server_removes(const char *id)
{
    struct message removal = {MESSAGE_REMOVED, .removed.kind = CONTENT_MAP};

    text_copy(removal.removed.name, sizeof removal.removed.name, id);
    catalog_remove(&harness.catalog, CONTENT_MAP, id);
    ui_message(&harness.ui, &removal);
    ui_harness_wait(TICK_MS);
}

START_TEST(the_picker_keeps_its_selection_or_its_place_when_a_map_is_removed)
{
    char neighbour[MAP_NAME_SIZE + 8];
    int index = catalog_map_index(&harness.catalog, "oasis");

    snprintf(neighbour, sizeof neighbour, "▸ %s", harness.catalog.maps[index + 1].map.name);
    open_online_picker();
    ui_harness_type("/oasis");
    ui_harness_press(KEY_ESCAPE);
    server_removes("duel");
    assert_shows("▸ Oasis");
    server_removes("oasis");
    assert_shows(neighbour);
}
END_TEST

START_TEST(nothing_can_be_picked_once_the_only_map_found_is_removed)
{
    open_online_picker();
    ui_harness_type("/wormh");
    ui_harness_press(KEY_ENTER);
    server_removes("wormhole");
    ui_harness_press(KEY_ENTER);
    assert_shows("No map has those words");
    assert_shows("Search: wormh");
}
END_TEST

START_TEST(favourites_are_remembered_and_come_first)
{
    open_picker();
    assert_hides("Wormhole");
    ui_harness_press(KEY_END);
    ui_harness_press('f');
    ui_harness_press(KEY_ESCAPE);
    ui_harness_press('m');
    assert_shows("Wormhole");
    ui_harness_press(KEY_DOWN);
    ui_harness_press('f');
    ui_harness_press(KEY_ESCAPE);
    ui_harness_press('m');
    assert_hides("Wormhole");
}
END_TEST

static void install_sample(const char *sample, const char *name)
{
    struct error error;
    char path[FILE_PATH_SIZE];

    ck_assert(xdg_path(XDG_DATA, name, path, &error));
    copy_source_file(sample, path);
}

START_TEST(the_first_version_of_favourites_still_opens)
{
    install_sample("tests/released/favourites-1.ini", "favourites.ini");
    open_picker();
    assert_shows("Wormhole");
}
END_TEST

START_TEST(a_hunt_remembers_its_options)
{
    install_sample("tests/released/hunt-options-1.ini", "hunt.ini");
    ui_harness_click("Hunt");
    ui_harness_choose("Hunters");
    ui_harness_press(KEY_LEFT);
    ui_harness_press(KEY_ESCAPE);
    ui_harness_click("Hunt");
    ui_harness_press(KEY_ENTER);
    ui_harness_await(PHASE_PLAYING);
    ck_assert_int_eq(harness.room.config.setup.hunt.hunters, 4);
    ck_assert_int_eq(harness.room.config.setup.hunt.fuse, TICKS_PER_SECOND * 3 / 2);
}
END_TEST

START_TEST(the_result_card_offers_the_next_map_or_names_it)
{
    struct room_config config = ui_harness_plan(MODE_BATTLE, "pb");

    text_copy(config.setup.map, sizeof config.setup.map, _i ? "rotate" : "classic");
    ui_harness_play(&config);
    ui_harness_await(PHASE_PLAYING);
    ui_harness_press(KEY_SPACE);
    ui_harness_await(PHASE_FINISHED);
    ui_harness_wait(15000);
    if (!_i)
        ui_harness_click("next map");
    ui_harness_wait(100);
    assert_shows("Next map: Colosseum");
    ui_harness_press(KEY_ENTER);
    ui_harness_await(PHASE_COUNTDOWN);
    ck_assert_str_eq(harness.state.title, "Colosseum");
    ck_assert_int_eq(harness.state.standings[1].wins, 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, ui_harness_begin, ui_harness_end);
    tcase_add_test(tests, the_picker_finds_maps_by_their_words);
    tcase_add_test(tests, the_picker_keeps_its_selection_or_its_place_when_a_map_is_removed);
    tcase_add_test(tests, nothing_can_be_picked_once_the_only_map_found_is_removed);
    tcase_add_test(tests, favourites_are_remembered_and_come_first);
    tcase_add_test(tests, the_first_version_of_favourites_still_opens);
    tcase_add_test(tests, a_hunt_remembers_its_options);
    tcase_add_loop_test(tests, the_result_card_offers_the_next_map_or_names_it, 0, 2);
    tcase_add_test(tests, what_is_arranged_is_played_and_remembered);
    tcase_add_test(tests, the_goal_follows_the_seats_until_one_is_chosen);
    tcase_add_test(tests, a_map_for_two_leaves_two_players);
    tcase_add_loop_test(tests, no_series_of_changes_makes_an_unplayable_config, 0, 2);
    tcase_add_test(tests, a_host_arranges_a_room);
    tcase_add_test(tests, a_host_can_offer_the_story_to_a_friend);
    tcase_add_test(tests, a_saved_map_that_is_gone_becomes_the_default);
    tcase_add_test(tests, a_damaged_saved_setup_is_set_aside_with_its_line);
    tcase_add_test(tests, the_first_released_format_still_opens);
}
