/* The screens of the story and the hunt. */
#include "storage/high_scores.h"
#include "storage/story_save.h"
#include "support/arena_fixture.h"
#include "support/ui_harness.h"

static void open_entry(const char *label)
{
    ui_harness_choose(label);
    ui_harness_press(KEY_ENTER);
}

static struct story_save save_at(int stage, int lives)
{
    struct story_save save = {progress_new(DIFFICULTY_NORMAL), 1};

    save.progress.stage = stage;
    save.progress.score = 4321;
    save.progress.kits[0].lives = lives;
    return save;
}

static void store_save(struct story_save save)
{
    struct error error;

    ck_assert(story_save_store(&save, MAX_STAGES, harness.ui.storage, &harness.catalog, &error));
}

START_TEST(game_over_enters_a_high_score_and_continues_from_the_same_stage)
{
    ui_harness_begin();
    store_save(save_at(4, 1));
    open_entry("Story");
    assert_shows("Stage 1-5, The Gatehouse");
    assert_shows("1 life, score 4321");
    ui_harness_draw_everywhere();
    ui_harness_press(KEY_ENTER);
    assert_shows("The Warden");
    ui_harness_draw_everywhere();
    ui_harness_press(KEY_ENTER);
    ui_harness_await(PHASE_PLAYING);
    ui_harness_press(' ');
    ui_harness_await(PHASE_OVER);
    ui_harness_wait(2000);
    assert_shows("Score 4321");
    assert_shows("A new high score!");
    ui_harness_press(KEY_ENTER);
    ck_assert(harness.state.round == 5 && harness.state.world.quest.lives[0] == 3);
    ui_harness_press(KEY_ESCAPE);
    open_entry("Quit to Menu");
    assert_shows("3 lives, score 0");
    open_entry("High Scores");
    assert_shows("stage 1-5, normal");
    ui_harness_draw_everywhere();
    ui_harness_end();
}
END_TEST

START_TEST(the_panel_counts_the_abilities_that_it_has_no_room_to_name)
{
    struct story_save save = save_at(4, 3);

    ui_harness_begin();
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
        save.progress.kits[0].carried[item] = !item_kinds[item].apply && item_kinds[item].most > 0;
    store_save(save);
    open_entry("Story");
    ui_harness_press(KEY_ENTER);
    ui_harness_press(KEY_ENTER);
    ui_harness_await(PHASE_PLAYING);
    ui_harness_wait(2000);
    assert_shows("Radar Kick Remote Line +7");
    ui_harness_end();
}
END_TEST

START_TEST(a_new_game_asks_before_it_takes_the_place_of_a_save)
{
    ui_harness_begin();
    store_save(save_at(7, 3));
    open_entry("Story");
    open_entry("Difficulty");
    open_entry("Players");
    open_entry("New Game");
    ui_harness_click("Start Again");
    ui_harness_press(KEY_ESCAPE);
    assert_shows("stage 1-1 · hard");
    ck_assert_int_eq(harness.state.world.player_count, 2);
    ui_harness_end();
}
END_TEST

START_TEST(a_hint_wraps_to_the_width_of_a_small_arena)
{
    struct room_config config;

    ui_harness_begin();
    harness.ui.display.ascii = true;
    config = ui_harness_plan(MODE_STORY, "pp");
    ui_harness_play(&config);
    ui_harness_press(KEY_ENTER);
    ui_harness_await(PHASE_PLAYING);
    ui_harness_press(' ');
    ui_harness_press(KEY_ENTER);
    ui_harness_wait(4000);
    assert_shows("Fire pierces crates:");
    assert_shows("burn the monster");
    assert_shows(" 2  2 lives");
    ui_harness_draw_everywhere();
    ui_harness_end();
}
END_TEST

START_TEST(every_card_shows_its_whole_story_at_80_by_24)
{
    ui_harness_begin();
    for (int i = 0; i < harness.catalog.stage_count; i++) {
        const struct catalog_stage *stage = &harness.catalog.stages[i];
        struct room_config config = ui_harness_plan(MODE_STORY, "p");

        config.setup.progress.stage = i;
        ui_harness_play(&config);
        assert_shows(strrchr(*stage->tip ? stage->tip : stage->story, ' ') + 1);
        if (stage->quest.boss)
            assert_shows(strrchr(boss_kinds[stage->quest.boss].help, ' ') + 1);
        ui_harness_press(KEY_ESCAPE);
        open_entry("Quit to Menu");
    }
    ui_harness_end();
}
END_TEST

START_TEST(every_option_of_the_hunt_reaches_the_arena)
{
    static const char *const knobs[] = {"Hunters", "Their speed", "Crates",
                                        "Bombs",   "Range",       "Fuse"};
    const struct world *world = &harness.state.world;

    ui_harness_begin();
    open_entry("Hunt");
    for (int i = 0; i < COUNT(knobs); i++)
        open_entry(knobs[i]);
    assert_shows("60%");
    open_entry("Start");
    ck_assert(world->quest.monster_count == 4 && quest_speed(world, 25) == 30);
    ck_assert(world->players[0].bombs == 3 && world->players[0].range == 3);
    ck_assert(world->rules.fuse == 50 && harness.room.config.setup.hunt.crates == 60);
    ui_harness_end();
}
END_TEST

static void win_a_wave(void)
{
    struct catalog_map pen = {.id = "pen"};
    struct room_config config;
    struct error error;

    ui_harness_begin();
    fixture_draw_map(&pen.map, ".1+.. .####");
    ck_assert(catalog_add_map(&harness.catalog, &pen, &error));
    config = ui_harness_plan(MODE_HUNT, "p");
    config.setup.hunt = (struct hunt_options){1, 1, 0, 1, 3, MIN_FUSE};
    strcpy(config.setup.map, "pen");
    strcpy(config.setup.rules, "league");
    ui_harness_play(&config);
    ui_harness_await(PHASE_PLAYING);
    ui_harness_press(' ');
    ui_harness_await(PHASE_CARD);
}

static struct score_list stored_scores(enum score_table table)
{
    struct scores scores;
    struct error error;

    ck_assert(scores_load(&scores, harness.ui.storage, &error));
    return scores.tables[table];
}

START_TEST(a_restarted_hunt_goes_on_and_is_entered_once)
{
    win_a_wave();
    for (int i = 0; i < 2; i++) {
        ui_harness_press(KEY_ESCAPE);
        open_entry(i ? "Quit to Menu" : "Restart");
        ck_assert_int_eq(stored_scores(SCORES_HUNT).count, i);
    }
    ui_harness_end();
}
END_TEST

START_TEST(a_game_that_a_server_may_hold_is_not_entered_when_the_link_drops)
{
    bool online = _i;

    win_a_wave();
    harness.ui.may = online ? UI_MAY_ONLINE : 0;
    ui_harness_end();
    ck_assert_int_eq(stored_scores(SCORES_HUNT).count, !online);
}
END_TEST

START_TEST(a_won_wave_offers_the_next_or_records_its_score)
{
    win_a_wave();
    ui_harness_press(KEY_ENTER);
    ui_harness_wait(1000);
    assert_shows("Next: 2 hunters");
    ui_harness_press(_i ? 'b' : KEY_ENTER);
    assert_shows(_i ? "High Scores" : "wave 2");
    assert_shows(_i ? "Ada" : "2 hunters");
    ui_harness_end();
}
END_TEST

START_TEST(a_score_is_entered_once_when_its_game_is_given_up)
{
    struct room_config config;

    ui_harness_begin();
    config = ui_harness_plan(MODE_BREAKOUT, "p");
    ui_harness_play(&config);
    ui_harness_press(KEY_SPACE);
    while (harness.state.breakout.score == 0)
        ui_harness_wait(TICK_MS);

    int score = harness.state.breakout.score;

    ui_harness_press(KEY_ESCAPE);
    if (_i) {
        open_entry("Restart");
        assert_shows("high score 10");
        ui_harness_press(KEY_ESCAPE);
    }
    open_entry("Quit to Menu");
    ck_assert_int_eq(stored_scores(SCORES_BREAKOUT).count, 1);
    ck_assert_int_eq(stored_scores(SCORES_BREAKOUT).rows[0].points, score);
    ui_harness_end();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_restarted_hunt_goes_on_and_is_entered_once);
    tcase_add_loop_test(tests, a_game_that_a_server_may_hold_is_not_entered_when_the_link_drops, 0,
                        2);
    tcase_add_loop_test(tests, a_score_is_entered_once_when_its_game_is_given_up, 0, 2);
    tcase_add_loop_test(tests, a_won_wave_offers_the_next_or_records_its_score, 0, 2);
    tcase_add_test(tests, game_over_enters_a_high_score_and_continues_from_the_same_stage);
    tcase_add_test(tests, the_panel_counts_the_abilities_that_it_has_no_room_to_name);
    tcase_add_test(tests, a_new_game_asks_before_it_takes_the_place_of_a_save);
    tcase_add_test(tests, a_hint_wraps_to_the_width_of_a_small_arena);
    tcase_add_test(tests, every_card_shows_its_whole_story_at_80_by_24);
    tcase_add_test(tests, every_option_of_the_hunt_reaches_the_arena);
}
