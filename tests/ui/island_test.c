#include "base/file.h"
#include "storage/story_medals.h"
#include "storage/story_save.h"
#include "support/files.h"
#include "support/ui_harness.h"

static struct error error;

static void store_released_medals(void)
{
    struct buffer text = {0}, change = {0};

    ck_assert(file_read(source_path("tests/released/medals-1.ini"), 4096, &text, &error));
    ini_change_begin(&change, text.data);
    ck_assert(storage_change(harness.ui.storage, "medals", &change, &error));
    buffer_free(&text);
}

START_TEST(a_worse_run_takes_no_medal_away)
{
    const struct catalog_stage *stage = harness.catalog.stages;
    struct stage_best bests[MAX_STAGES];

    store_released_medals();
    ck_assert(medals_record(stage, (struct stage_best){4000, false}, harness.ui.storage, &error));
    ck_assert(medals_record(stage + 2, (struct stage_best){900, true}, harness.ui.storage, &error));
    ck_assert(medals_load(bests, harness.ui.storage, &harness.catalog, &error));
    ck_assert(bests[0].ticks == 1130 && bests[0].no_deaths);
    ck_assert(bests[2].ticks == 900 && bests[2].no_deaths);
}
END_TEST

START_TEST(a_stage_from_the_map_leaves_the_save_alone)
{
    struct story_save save = {progress_new(DIFFICULTY_NORMAL), 1};

    save.progress.stage = 3;
    ck_assert(story_save_store(&save, 0, harness.ui.storage, &harness.catalog, &error));
    store_released_medals();
    ui_harness_click("Story");
    ui_harness_click("Island Map");
    assert_shows("3 of 40 medals");
    ui_harness_draw_everywhere();
    ui_harness_press(KEY_RIGHT);
    ui_harness_press(KEY_ENTER);
    assert_shows("Clear it in the story first");
    ui_harness_press(KEY_LEFT);
    ui_harness_press(KEY_ENTER);
    ck_assert_int_eq(harness.state.round, 3);
    ui_harness_press(KEY_ENTER);
    for (int i = 0; i < 100 && harness.state.phase != PHASE_OVER; i++) {
        ui_harness_press(' ');
        ui_harness_wait(1000);
    }
    ck_assert_int_eq(harness.state.phase, PHASE_OVER);
    story_save_load(&save, harness.ui.storage, &harness.catalog, &error);
    ck_assert_int_eq(save.progress.stage, 3);
}
END_TEST

START_TEST(a_new_game_opens_with_pictures)
{
    ui_harness_click("Story");
    ui_harness_click("New Game");
    for (int page = 0; page < 3; page++) {
        assert_shows("Esc skip");
        ui_harness_draw_everywhere();
        ui_harness_press(KEY_ENTER);
    }
    assert_shows("stage 1-1");
}
END_TEST

START_TEST(the_help_shows_every_monster)
{
    ui_harness_press('?');
    ui_harness_click("Monsters");
    ui_harness_resize(80, 60);
    for (int kind = 0; kind < MONSTER_COUNT; kind++)
        assert_shows(monster_kinds[kind].title);
    for (int kind = BOSS_NONE + 1; kind < BOSS_COUNT; kind++)
        assert_shows(boss_kinds[kind].title);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, ui_harness_begin, ui_harness_end);
    tcase_add_test(tests, a_worse_run_takes_no_medal_away);
    tcase_add_test(tests, a_stage_from_the_map_leaves_the_save_alone);
    tcase_add_test(tests, a_new_game_opens_with_pictures);
    tcase_add_test(tests, the_help_shows_every_monster);
}
