/* What follows what in the story and the hunt. */
#include "match/coop.h"
#include "support/arena_fixture.h"

static struct session session;
static struct session_state *const state = &session.state;

static void start(enum mode_id mode, int stage, int seats, enum difficulty difficulty)
{
    struct setup setup;
    struct error error;

    setup_default(&setup, mode);
    setup.seats = seats;
    setup.progress = progress_new(difficulty);
    setup.progress.stage = stage;
    setup.progress.score = 5000;
    session_free(&session);
    ck_assert_msg(session_start(&session, &setup, shipped_catalog(), &error), "%s", error.text);
}

static void play_out(struct session_input input)
{
    if (state->phase == PHASE_CARD)
        session_proceed(&session);
    while (!session_tick(&session, &input))
        continue;
}

/* Clears the arena by decree. */
static void win(void)
{
    struct quest *quest = &state->world.quest;

    quest->monster_count = quest->boss.health = 0;
    quest->exit = state->world.players[0].home;
    play_out((struct session_input){0});
}

START_TEST(three_deaths_are_game_over_and_continuing_keeps_the_stage_but_not_the_score)
{
    start(MODE_STORY, 1, 1, DIFFICULTY_NORMAL);
    play_out((struct session_input){.commands = {{.arena.bomb = true}}});
    ck_assert(state->phase == PHASE_OVER && !state->champions);
    ck_assert(state->standings[0].deaths == 3 && state->standings[0].points >= 5000);
    ck_assert(state->progress.stage == 1 && state->progress.score == 0);
    ck_assert_int_eq(session.setup.progress.kits[0].lives, 3);
    ck_assert(replay_verify(&session.replay, &(struct error){0}));
    session_free(&session);
}
END_TEST

START_TEST(a_cleared_stage_pays_for_its_clock_and_the_next_has_the_same_kit)
{
    start(MODE_STORY, 1, 2, DIFFICULTY_NORMAL);
    state->world.players[0].carried[ITEM_FIRE] = 2;
    state->world.quest.lives[0] = 2;
    state->world.quest.lives[1] = 0;
    win();
    ck_assert(state->phase == PHASE_FINISHED && state->progress.stage == 2);
    ck_assert_int_eq(state->progress.score, 5000 + 199 * POINTS_A_SECOND);
    session_proceed(&session);
    ck_assert(state->phase == PHASE_CARD && state->round == 3 &&
              state->world.players[0].range == 3);
    ck_assert(state->world.quest.lives[0] == 2 && state->world.quest.lives[1] == 1);
    session_free(&session);
}
END_TEST

START_TEST(a_wall_follows_a_boss_and_gives_a_life_only_if_it_falls)
{
    start(MODE_STORY, 4, 1, DIFFICULTY_NORMAL);
    win();
    session_proceed(&session);
    ck_assert(state->phase == PHASE_CARD && state->game == GAME_BREAKOUT);
    if (_i)
        state->breakout.status = BREAKOUT_CLEARED;
    play_out((struct session_input){{{.paddle = {PADDLE_LEFT, .launch = true}}}});
    session_proceed(&session);
    ck_assert(state->game == GAME_ARENA && state->round == 6);
    ck_assert_int_eq(state->world.quest.lives[0], 3 + _i);
    session_free(&session);
}
END_TEST

START_TEST(the_last_boss_brings_the_ending_and_a_fresh_story)
{
    start(MODE_STORY, 19, 1, DIFFICULTY_HARD);
    win();
    ck_assert(state->phase == PHASE_OVER && state->champions == 1);
    ck_assert(state->standings[0].points > 5000 && state->progress.stage == 0);
    session_free(&session);
}
END_TEST

START_TEST(a_harder_difficulty_has_quicker_monsters_and_tougher_bosses)
{
    struct quest easier = {0};

    for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        start(MODE_STORY, 4, 1, difficulty);
        ck_assert(state->world.quest.pace > easier.pace &&
                  state->world.quest.boss.health > easier.boss.health);
        easier = state->world.quest;
    }
    session_free(&session);
}
END_TEST

START_TEST(a_won_hunt_offers_a_harder_wave)
{
    start(MODE_HUNT, 1, 1, DIFFICULTY_NORMAL);
    ck_assert(state->world.quest.monster_count == 4 && quest_speed(&state->world, 25) == 20);
    win();
    ck_assert_int_eq(state->phase, PHASE_CARD);
    session_proceed(&session);
    ck_assert(state->world.quest.monster_count == 5 && quest_speed(&state->world, 25) == 30);
    session_free(&session);
}
END_TEST

START_TEST(a_hunt_on_any_map_with_any_knobs_ends_and_replays)
{
    const struct hunt_options extremes[] = {{1, 1, 0, 1, 1, MIN_FUSE},
                                            {20, 10, 90, 8, 8, MAX_FUSE}};

    for (int i = 0; i < 2 * shipped_catalog()->map_count; i++) {
        struct setup setup;
        struct error error;

        setup_default(&setup, MODE_HUNT);
        setup.hunt = extremes[i % 2];
        memcpy(setup.map, shipped_catalog()->maps[i / 2].id, sizeof setup.map);
        ck_assert(session_start(&session, &setup, shipped_catalog(), &error));
        ck_assert_int_eq(state->world.quest.monster_count, setup.hunt.hunters);
        play_out((struct session_input){.commands = {{.arena.bomb = true}}});
        ck_assert_msg(replay_verify(&session.replay, &error), "%s", error.text);
        session_free(&session);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests,
                   three_deaths_are_game_over_and_continuing_keeps_the_stage_but_not_the_score);
    tcase_add_test(tests, a_cleared_stage_pays_for_its_clock_and_the_next_has_the_same_kit);
    tcase_add_loop_test(tests, a_wall_follows_a_boss_and_gives_a_life_only_if_it_falls, 0, 2);
    tcase_add_test(tests, the_last_boss_brings_the_ending_and_a_fresh_story);
    tcase_add_test(tests, a_harder_difficulty_has_quicker_monsters_and_tougher_bosses);
    tcase_add_test(tests, a_won_hunt_offers_a_harder_wave);
    tcase_add_test(tests, a_hunt_on_any_map_with_any_knobs_ends_and_replays);
}
