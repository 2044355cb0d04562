#include "base/day.h"
#include "base/file.h"
#include "storage/local_record.h"
#include "support/files.h"
#include "support/ui_harness.h"
#include "ui/challenge/challenge.h"

static struct error error;

static struct local_record record(void)
{
    struct local_record loaded;

    ck_assert_msg(local_record_load(&loaded, harness.ui.storage, &error), "%s", error.text);
    return loaded;
}

static void bomb_until(enum phase phase)
{
    for (int second = 0; second < 400 && harness.state.phase != (int)phase; second++) {
        ui_harness_press(harness.state.phase == PHASE_FINISHED ? KEY_ENTER : ' ');
        ui_harness_wait(1000);
    }
    ck_assert_int_eq(harness.state.phase, phase);
    ui_harness_wait(1000);
}

START_TEST(a_date_is_read_only_if_it_exists)
{
    char text[DAY_TEXT_SIZE];
    int day;

    ck_assert(day_parse("2024-02-29", &day, &error));
    ck_assert_int_eq(day, 19782);
    ck_assert_str_eq(day_format(LAST_DAY, text), "9999-12-31");
    ck_assert(!day_parse("2023-02-29", &day, &error));
    ck_assert(!day_parse("1969-12-31", &day, &error));
    ck_assert(!day_parse("tomorrow", &day, &error));
}
END_TEST

START_TEST(every_day_and_every_rung_can_be_played)
{
    struct room_config config;
    unsigned objectives = 0;

    for (int day = 0; day < 100; day++) {
        daily_room(&config, day, daily_public_seed(day));
        ck_assert_msg(setup_check(&config.setup, &harness.catalog, &error), "%s", error.text);
        objectives |= 1U << config.setup.objective;
    }
    ck_assert_int_eq(__builtin_popcount(objectives), 3);
    for (int rung = 0; rung < LADDER_RUNGS; rung++) {
        ladder_room(&config, rung);
        ck_assert_msg(setup_check(&config.setup, &harness.catalog, &error), "%s", error.text);
    }
}
END_TEST

START_TEST(a_hard_bot_wins_the_daily_on_a_hub)
{
    uint64_t seed = daily_public_seed(_i);
    struct room_config config;

    ck_assert(daily_find_winnable(&seed, &error));
    daily_room(&config, _i, seed);
    config.seats[CHALLENGER] = (struct seat_config){SEAT_BOT, BOT_HARD};
    ui_harness_play(&config);
    for (int i = 0; i < 60 && harness.state.phase != PHASE_OVER; i++)
        ui_harness_wait(5000);
    ck_assert(daily_result_of(&harness.state).won);
    ck_assert_int_gt(daily_result_of(&harness.state).score, 1000);
}
END_TEST

START_TEST(only_the_first_try_of_the_day_counts)
{
    ui_harness_click("Daily");
    ui_harness_press(KEY_ENTER);
    ck_assert(harness.room.config.setup.first_try);
    ck_assert_int_eq(record().streak, 1);
    bomb_until(PHASE_OVER);
    assert_shows("Your score today");
    ck_assert_int_eq(record().daily.place, harness.state.standings[CHALLENGER].place);
    ck_assert_int_eq(record().daily.score, harness.state.standings[CHALLENGER].points);
    ck_assert_int_eq(record().rounds, 1);
    ui_harness_press('r');
    assert_shows("practice");
    match_leave(&harness.ui);
    ui_harness_wait(0);
    assert_shows("1-day streak");
    assert_shows("Practise");
    ui_harness_draw_everywhere();
}
END_TEST

START_TEST(a_missed_day_ends_the_streak)
{
    static const int days[] = {100, 101, 101, 102, 104}, streaks[] = {1, 2, 2, 3, 1};

    for (int i = 0; i < COUNT(days); i++) {
        ck_assert(local_record_begin_daily(harness.ui.storage, days[i], &error));
        ck_assert_int_eq(record().streak, streaks[i]);
    }
    ck_assert_int_eq(record().best_streak, 3);
}
END_TEST

START_TEST(a_rung_is_earned_by_two_wins)
{
    struct room_config config;

    ui_harness_click("Ladder");
    ui_harness_press(KEY_UP);
    assert_shows("Win the rung below");
    ladder_room(&config, 0);
    config.seats[1].level = BOT_RANDOM; /* which blows itself up */
    ui_harness_play(&config);
    for (int i = 0; i < 1000 && harness.state.phase != PHASE_OVER; i++) {
        ui_harness_wait(1000);
        if (harness.state.phase == PHASE_FINISHED)
            ui_harness_press(KEY_ENTER);
    }
    ui_harness_wait(1000);
    assert_shows("Rung 1 is yours");
    ck_assert_int_eq(record().wins, LADDER_WINS);
    ui_harness_press(KEY_ENTER);
    assert_shows("Your record: Spark");
}
END_TEST

START_TEST(the_chosen_character_is_remembered_and_no_bot_has_it)
{
    struct room_config config = ui_harness_plan(MODE_BATTLE, "pbbb");
    struct settings stored;

    ui_harness_click("Settings");
    ui_harness_choose("Character");
    ui_harness_press(KEY_RIGHT);
    ui_harness_press(KEY_RIGHT);
    assert_shows("axolotl");
    ui_harness_draw_everywhere();
    ui_harness_press(KEY_ESCAPE);
    ck_assert(settings_load(&stored, harness.ui.storage, &error));
    ck_assert_str_eq(names_at(&character_choice_names, stored.character), "rabbit");
    ui_harness_play(&config);
    ui_harness_wait(100);
    ck_assert_mem_eq(harness.room.characters, ((uint8_t[]){1, 0, 2, 3}), 4);
}
END_TEST

START_TEST(the_released_record_opens)
{
    struct buffer text = {0}, change = {0};

    ck_assert(file_read(source_path("tests/released/record-1.ini"), 4096, &text, &error));
    ini_change_begin(&change, text.data);
    ck_assert(storage_change(harness.ui.storage, "record", &change, &error));
    buffer_free(&text);
    ck_assert_int_eq(record().rungs, 4);
    ck_assert_int_eq(record().daily.score, 1840);
    ck_assert_int_eq(record().best_streak, 6);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, ui_harness_begin, ui_harness_end);
    tcase_add_test(tests, a_date_is_read_only_if_it_exists);
    tcase_add_test(tests, every_day_and_every_rung_can_be_played);
    tcase_add_loop_test(tests, a_hard_bot_wins_the_daily_on_a_hub, 0, 2);
    tcase_add_test(tests, only_the_first_try_of_the_day_counts);
    tcase_add_test(tests, a_missed_day_ends_the_streak);
    tcase_add_test(tests, a_rung_is_earned_by_two_wins);
    tcase_add_test(tests, the_chosen_character_is_remembered_and_no_bot_has_it);
    tcase_add_test(tests, the_released_record_opens);
}
