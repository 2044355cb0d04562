#include "base/text.h"
#include "support/files.h"
#include "support/ui_harness.h"

enum { RESULT_MS = MATCH_RESULT_DELAY * TICK_MS };

/* As a player who has had the first game's lesson, which takes the footer's place. */
static void start(struct room_config config)
{
    copy_source_file("tests/released/taught-1.ini", storage_location(harness.ui.storage, "taught"));
    ui_harness_play(&config);
    ui_harness_await(PHASE_PLAYING);
}

static void await_result(void)
{
    ui_harness_await(PHASE_FINISHED);
    ui_harness_wait(RESULT_MS);
}

static bool heard(enum sound sound)
{
    return (harness.sounds >> sound & 1) != 0;
}

START_TEST(a_battle_counts_down_is_played_and_offers_a_rematch)
{
    struct room_config config = ui_harness_plan(MODE_BATTLE, "pb");

    ui_harness_play(&config);
    assert_shows("You start top left");
    ui_harness_draw_everywhere();
    ui_harness_await(PHASE_PLAYING);
    assert_shows("Ada YOU");
    assert_shows("bombs 1  range 1");
    assert_shows("speed 5");
    ck_assert(harness.ui.output.releases);
    ui_harness_press(KEY_SPACE);
    await_result();
    assert_shows("Ada self-destructed");
    assert_shows("wins the round");
    assert_shows("-     0    1");
    ck_assert(!harness.ui.output.releases);
    ck_assert(heard(SOUND_COUNTDOWN) && heard(SOUND_GO) && heard(SOUND_BOMB) &&
              heard(SOUND_BLAST) && heard(SOUND_DEATH) && heard(SOUND_LOSE) && !heard(SOUND_WIN));
    ui_harness_draw_everywhere();
    ui_harness_click("Rematch");
    ui_harness_await(PHASE_COUNTDOWN);
    assert_shows("round 2");
    assert_hides("self-destructed");
}
END_TEST

START_TEST(a_draw_shows_a_result)
{
    start(ui_harness_plan(MODE_BATTLE, "pp"));
    ui_harness_press(KEY_SPACE);
    ui_harness_press(KEY_ENTER);
    await_result();
    assert_shows("A draw");
    assert_shows("Rematch");
}
END_TEST

START_TEST(a_last_frantic_key_does_not_dismiss_the_result)
{
    start(ui_harness_plan(MODE_BATTLE, "pb"));
    ui_harness_press(KEY_ENTER);
    ui_harness_await(PHASE_FINISHED);
    ui_harness_press(KEY_ENTER);
    ui_harness_wait(RESULT_MS);
    assert_shows("Rematch");
}
END_TEST

START_TEST(the_last_kill_is_shown_again_if_wanted_and_then_all_is_still)
{
    harness.settings.kill_replay = _i == 1;
    start(ui_harness_plan(MODE_BATTLE, "pb"));
    ui_harness_press(KEY_SPACE);
    await_result();
    ui_harness_wait(1000);
    ck_assert_int_eq(strstr(ui_harness_text(), "Slow motion") != NULL, _i);
    ui_harness_wait(15000);
    assert_hides("Slow motion");
    ck_assert(ui_harness_is_still());
}
END_TEST

START_TEST(the_menu_pauses_restarts_and_quits)
{
    int tick;

    start(ui_harness_plan(MODE_BATTLE, "pb"));
    ui_harness_wait(500);
    ui_harness_press(KEY_ESCAPE);
    tick = harness.state.world.tick;
    ui_harness_wait(1000);
    ck_assert_int_eq(harness.state.world.tick, tick);
    ck_assert(ui_harness_is_still() && !harness.ui.output.releases);
    ui_harness_draw_everywhere();
    ui_harness_click("Resume");
    ui_harness_wait(500);
    ck_assert_int_gt(harness.state.world.tick, tick);
    ui_harness_press(KEY_ESCAPE);
    ui_harness_click("Restart");
    ui_harness_wait(100);
    assert_shows("Get ready");
    ui_harness_press(KEY_ESCAPE);
    ui_harness_click("Quit to Menu");
    assert_shows("Q quit");
    ui_harness_wait(100);
    ck_assert(harness.room.config.attract_mode && !harness.room.paused);
}
END_TEST

START_TEST(suspending_opens_the_menu)
{
    start(ui_harness_plan(MODE_BATTLE, "pb"));
    ui_harness_input((struct input){.type = INPUT_SUSPEND});
    assert_shows("The game is paused");
}
END_TEST

START_TEST(too_small_a_window_says_what_it_needs_and_pauses)
{
    int tick;

    start(ui_harness_plan(MODE_BATTLE, "pb"));
    ui_harness_resize(30, 10);
    assert_shows("Need 40x15, have 30x10");
    tick = harness.state.world.tick;
    ui_harness_wait(1000);
    ck_assert_int_eq(harness.state.world.tick, tick);
    ui_harness_resize(80, 24);
    ui_harness_wait(500);
    ck_assert_int_gt(harness.state.world.tick, tick);
}
END_TEST

START_TEST(the_largest_map_keeps_all_eight_players_beside_it)
{
    start(ui_harness_plan(MODE_BATTLE, "pbbbbbbb"));
    ck_assert_int_eq(harness.state.world.width, MAP_MAX_WIDTH);
    ui_harness_wait(1000);
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        assert_shows(harness.room.seats[seat].name);
    assert_shows("YOU");
    assert_shows("Esc menu");
    assert_shows("Arrows move");
    assert_shows("Space bomb");
    ui_harness_draw_everywhere();
}
END_TEST

START_TEST(a_bubble_shows_its_time)
{
    struct room_config config = ui_harness_plan(MODE_BATTLE, "pbbb");

    config.setup.teams = true;
    start(config);
    ui_harness_press(KEY_SPACE);
    ui_harness_wait(4500);
    assert_shows("trapped 4s");
    assert_shows("Ada is trapped");
}
END_TEST

/* Starts a battle, and has the first player run over a row of items. */
static void find_items(const char *seats, const int *items, int count)
{
    struct catalog_map entry = {.id = "gift"};
    struct room_config config = ui_harness_plan(MODE_BATTLE, seats);
    struct error error;

    map_generate(&entry.map, 15, 13);
    for (int i = 0; i < count; i++)
        entry.map.grid[1][2 + i] = item_kinds[items[i]].letter;
    ck_assert(catalog_add_map(&harness.catalog, &entry, &error));
    text_copy(config.setup.map, sizeof config.setup.map, entry.id);
    start(config);
    ui_harness_press('d');
    ui_harness_wait(1000);
}

static void find_a_remote(const char *seats)
{
    find_items(seats, &(int){ITEM_REMOTE}, 1);
}

static int occurrences(const char *text)
{
    int count = 0;

    for (const char *at = ui_harness_text(); (at = strstr(at, text)); at++)
        count++;
    return count;
}

START_TEST(the_panel_shows_a_figure_of_two_digits_whole_at_any_width)
{
    struct room_config config = ui_harness_plan(MODE_BATTLE, "pbbb");

    config.setup.modifiers = 1 << MODIFIER_MAX_SPEED;
    if (_i == 1)
        harness.ui.display = (struct display_mode){.images = IMAGES_KITTY, .cell = {10, 19}};
    start(config);
    ui_harness_wait(2000); /* for "Go!" to leave the panel */
    for (int width = 80; width <= 130; width++) {
        ui_harness_resize(width, 24 + width % 2 * 6);
        ck_assert_int_eq(occurrences("speed 10") + occurrences("s10"), 4);
    }
}
END_TEST

START_TEST(abilities_that_do_not_fit_the_panel_are_counted)
{
    static const int items[] = {ITEM_KICK, ITEM_REMOTE, ITEM_SHIELD};

    find_items("pbbb", items, COUNT(items));
    ui_harness_wait(1000);
    assert_shows("Kick +2");
    ui_harness_resize(200, 60);
    assert_shows("Kick Remote Shield");
}
END_TEST

START_TEST(a_pickup_names_itself_and_shows_in_the_panel)
{
    find_a_remote("pb");
    assert_shows("Ada found Remote");
    ck_assert_ptr_nonnull(strstr(strstr(ui_harness_text(), "Remote") + 1, "Remote"));
    assert_shows("Q detonate");
}
END_TEST

START_TEST(of_two_at_a_keyboard_the_one_with_a_remote_is_shown_its_key)
{
    find_a_remote("pp");
    assert_shows("WASD Space E Q player 1");
    assert_shows("Arrows Enter . player 2");
}
END_TEST

START_TEST(in_ascii_a_headline_too_long_for_large_letters_is_plain_text)
{
    start(ui_harness_plan(MODE_BATTLE, "pb"));
    ui_harness_press(KEY_SPACE);
    await_result();
    assert_hides("YOU LOSE");
    harness.ui.display.ascii = true;
    ui_harness_resize(56, 24);
    assert_shows("YOU LOSE");
}
END_TEST

START_TEST(one_who_is_out_can_skip_to_the_result_and_misses_nothing_in_the_feed)
{
    int crushed = 0;

    ui_harness_resize(120, 50);
    start(ui_harness_plan(MODE_BATTLE, "pbbb"));
    ui_harness_press(KEY_SPACE);
    ui_harness_wait(3500);
    ui_harness_click("skip to the result");
    ui_harness_wait(20000);
    assert_shows("Rematch");
    assert_shows("The walls are closing in!");
    for (const char *at = ui_harness_text(); (at = strstr(at, "was crushed")); at++)
        crushed++;
    ck_assert_int_eq(crushed, 2);
}
END_TEST

START_TEST(a_tournament_has_a_scoreboard_and_a_champion)
{
    struct room_config config = ui_harness_plan(MODE_TOURNAMENT, "pp");

    config.setup.goal = 2;
    ui_harness_play(&config);
    for (int round = 1; round <= 2; round++) {
        ui_harness_await(PHASE_PLAYING);
        ui_harness_press(KEY_SPACE);
        await_result();
        ui_harness_press(KEY_ENTER);
        ui_harness_await(PHASE_SCORES);
        assert_shows(round == 1 ? "Player 2 leads, and needs 1 more" : "reached the goal");
        assert_shows("points     wins  kills");
        ui_harness_draw_everywhere();
        ui_harness_press(KEY_ENTER);
    }
    ui_harness_await(PHASE_OVER);
    assert_shows("Player 2 is the champion!");
    assert_shows("1st · 2 points");
    ui_harness_draw_everywhere();
    ui_harness_wait(15000);
    ck_assert(ui_harness_is_still());
    ui_harness_press(KEY_ENTER);
    ui_harness_await(PHASE_COUNTDOWN);
    assert_shows("round 1");
}
END_TEST

START_TEST(equals_share_a_place_on_the_podium)
{
    struct room_config config = ui_harness_plan(MODE_TOURNAMENT, "ppb");

    config.setup.goal = 1;
    ui_harness_play(&config);
    ui_harness_await(PHASE_PLAYING);
    ui_harness_press(KEY_SPACE);
    ui_harness_press(KEY_ENTER);
    await_result();
    ui_harness_press(KEY_ENTER);
    ui_harness_press(KEY_ENTER);
    ui_harness_await(PHASE_OVER);
    assert_contains(strstr(ui_harness_text(), "2nd") + 1, "2nd");
    assert_hides("3rd");
}
END_TEST

START_TEST(two_players_can_tell_their_keys_apart_beside_the_largest_map)
{
    struct room_config config = ui_harness_plan(MODE_BATTLE, "pp");

    strcpy(config.setup.map, "colosseum");
    ui_harness_play(&config);
    assert_shows("Player 2");
    assert_shows("player 2");
    assert_hides("…");
}
END_TEST

START_TEST(teams_stand_on_the_podium_together)
{
    struct room_config config = ui_harness_plan(MODE_TOURNAMENT, "pbbbbbbb");

    config.setup.goal = 1;
    config.setup.teams = true;
    for (int seat = 1; seat < MAX_PLAYERS; seat++)
        config.setup.team[seat] = 1;
    start(config);
    ui_harness_press(KEY_SPACE);
    ui_harness_await(PHASE_SCORES);
    ui_harness_draw_everywhere();
    ui_harness_press(KEY_ENTER);
    ui_harness_await(PHASE_OVER);
    assert_shows("Blue team is the champion!");
    assert_shows("Red team");
    assert_hides("3rd");
    ui_harness_draw_everywhere();
}
END_TEST

START_TEST(a_refused_game_says_why)
{
    struct room_config config = ui_harness_plan(MODE_BATTLE, "pb");

    text_copy(config.setup.map, sizeof config.setup.map, "nowhere");
    ui_harness_play(&config);
    assert_shows("nowhere");
    ui_harness_press(KEY_ENTER);
    assert_shows("Q quit");
}
END_TEST

/* Tells the screen that its room is a public one on a server. */
static void go_public(bool may_proceed)
{
    static struct message message = {.type = MESSAGE_ROOM};

    harness.ui.may = UI_MAY_ONLINE;
    message.room = harness.room;
    message.room.config.access = ACCESS_PUBLIC;
    message.room.may_pause = false;
    message.room.may_proceed = may_proceed;
    message.room.config.seats[1].kind = SEAT_PERSON;
    message.room.seats[1].latency = 87;
    ui_message(&harness.ui, &message);
}

START_TEST(a_room_that_goes_on_by_itself_counts_down_beside_enter)
{
    start(ui_harness_plan(MODE_BATTLE, "pb"));
    ui_harness_press(KEY_SPACE);
    await_result();
    assert_hides("Rematch (");
    go_public(true);
    ui_harness_wait(TICK_MS);
    assert_shows("Enter Rematch (");
}
END_TEST

START_TEST(one_who_is_out_and_must_wait_is_not_told_to_move)
{
    start(ui_harness_plan(MODE_BATTLE, "pbb"));
    go_public(false);
    ui_harness_press(KEY_SPACE);
    assert_shows("Space bomb");
    ui_harness_wait(3500);
    go_public(false); /* again, since the hub has sent its own view meanwhile */
    ui_harness_wait(100);
    assert_shows("Out until the next round");
    assert_hides("Space bomb");
}
END_TEST

START_TEST(among_others_there_are_round_trips_and_chat)
{
    start(ui_harness_plan(MODE_BATTLE, "pb"));
    go_public(false);
    ui_harness_type("tws");
    assert_shows("87 ms");
    assert_shows("Say: ws");
    ck_assert(!harness.ui.output.releases);
    ui_harness_press(KEY_ENTER);
    ui_harness_wait(500);
    assert_shows("Ada: ws");
    ck_assert_int_eq(harness.state.world.players[0].body.at.y, centre_of(point_at(1, 1)).y);
    ui_harness_press(KEY_ESCAPE);
    assert_shows("The match goes on");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, ui_harness_begin, ui_harness_end);
    tcase_add_test(tests, a_battle_counts_down_is_played_and_offers_a_rematch);
    tcase_add_test(tests, a_draw_shows_a_result);
    tcase_add_test(tests, a_last_frantic_key_does_not_dismiss_the_result);
    tcase_add_loop_test(tests, the_last_kill_is_shown_again_if_wanted_and_then_all_is_still, 0, 2);
    tcase_add_test(tests, the_menu_pauses_restarts_and_quits);
    tcase_add_test(tests, suspending_opens_the_menu);
    tcase_add_test(tests, too_small_a_window_says_what_it_needs_and_pauses);
    tcase_add_test(tests, the_largest_map_keeps_all_eight_players_beside_it);
    tcase_add_test(tests, a_bubble_shows_its_time);
    tcase_add_loop_test(tests, the_panel_shows_a_figure_of_two_digits_whole_at_any_width, 0, 2);
    tcase_add_test(tests, abilities_that_do_not_fit_the_panel_are_counted);
    tcase_add_test(tests, a_pickup_names_itself_and_shows_in_the_panel);
    tcase_add_test(tests, of_two_at_a_keyboard_the_one_with_a_remote_is_shown_its_key);
    tcase_add_test(tests, in_ascii_a_headline_too_long_for_large_letters_is_plain_text);
    tcase_add_test(tests, one_who_is_out_can_skip_to_the_result_and_misses_nothing_in_the_feed);
    tcase_add_test(tests, a_tournament_has_a_scoreboard_and_a_champion);
    tcase_add_test(tests, equals_share_a_place_on_the_podium);
    tcase_add_test(tests, two_players_can_tell_their_keys_apart_beside_the_largest_map);
    tcase_add_test(tests, teams_stand_on_the_podium_together);
    tcase_add_test(tests, a_refused_game_says_why);
    tcase_add_test(tests, a_room_that_goes_on_by_itself_counts_down_beside_enter);
    tcase_add_test(tests, one_who_is_out_and_must_wait_is_not_told_to_move);
    tcase_add_test(tests, among_others_there_are_round_trips_and_chat);
}
