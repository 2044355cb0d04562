#include "match/session.h"
#include "support/arena_fixture.h"

static struct session session;
static struct setup setup;
static struct session_state *const state = &session.state;
static const struct session_input nothing;

static void start(void)
{
    struct error error;

    session_free(&session);
    ck_assert_msg(session_start(&session, &setup, shipped_catalog(), &error), "%s", error.text);
}

static void start_mode(enum mode_id mode)
{
    setup_default(&setup, mode);
    start();
}

static int ticks_until_ripe(void)
{
    int ticks = 0;

    for (; !session_phase_expired(&session); ticks++)
        session_tick(&session, &nothing);
    return ticks;
}

/* Seat n bombs itself in tick `drops[n]`, or never if that is 0. */
static void play_round(const int drops[MAX_PLAYERS])
{
    struct session_input input = {0};

    do {
        for (int i = 0; i < MAX_PLAYERS; i++)
            input.commands[i].arena.bomb = drops[i] == state->world.tick + 1;
    } while (!session_tick(&session, &input));
}

static void play_round_and_go_on(const int drops[MAX_PLAYERS])
{
    play_round(drops);
    session_proceed(&session);
    ck_assert_int_eq(state->phase, PHASE_SCORES);
    session_proceed(&session);
}

START_TEST(a_battle_counts_down_three_seconds_and_shows_its_result_for_five)
{
    int ticks = 0;

    start_mode(MODE_BATTLE);
    for (; state->phase == PHASE_COUNTDOWN; ticks++)
        session_tick(&session, &nothing);
    ck_assert_int_eq(ticks, 60);
    ck_assert_int_eq(state->world.tick, 0);
    play_round((int[MAX_PLAYERS]){1, 0, 1, 1});
    ck_assert_int_eq(state->phase, PHASE_FINISHED);
    ck_assert_int_eq(ticks_until_ripe(), 100);
    session_proceed(&session);
    ck_assert_int_eq(state->phase, PHASE_COUNTDOWN);
    ck_assert_int_eq(state->round, 2);
    ck_assert_int_eq(state->standings[1].wins, 1);
}
END_TEST

START_TEST(a_contest_places_sides_by_score_and_not_by_who_fell)
{
    setup_default(&setup, MODE_TOURNAMENT);
    setup.objective = OBJECTIVE_PAINT;
    start();
    play_round((int[MAX_PLAYERS]){0, 1, 0, 0});
    ck_assert_int_eq(state->standings[1].deaths, 1);
    ck_assert(state->standings[1].place == 1 && state->standings[1].points == 3);
    ck_assert(state->standings[0].place == 4 && state->standings[0].points == 0);
}
END_TEST

START_TEST(each_mode_has_its_default_rules_and_map)
{
    start_mode(MODE_BATTLE);
    ck_assert_int_eq(state->world.rules.fuse, 40);
    start_mode(MODE_TOURNAMENT);
    ck_assert(state->world.rules.pierce);
    setup.teams = true;
    start();
    ck_assert_int_eq(state->world.rules.hit, HIT_TRAPPED);
    ck_assert_int_ne(tile_block(&state->world.tiles[0][0]), BLOCK_WALL);
}
END_TEST

START_TEST(any_number_from_two_to_eight_finds_a_map)
{
    setup_default(&setup, MODE_BATTLE);
    setup.seats = 2 + _i;
    start();
    ck_assert_int_eq(state->world.player_count, 2 + _i);
}
END_TEST

START_TEST(a_setup_that_cannot_be_played_says_why)
{
    struct error error;

    setup_default(&setup, MODE_BATTLE);
    strcpy(setup.map, "duel");
    ck_assert(!setup_check(&setup, shipped_catalog(), &error));
    assert_contains(error.text, "has 2 starts, too few for 4");
    setup.seats = 2;
    setup.teams = true;
    setup.team[1] = 0;
    ck_assert(!setup_check(&setup, shipped_catalog(), &error));
    assert_contains(error.text, "each team");
}
END_TEST

START_TEST(a_tournament_starts_four_characters_in_the_corners)
{
    static const struct point corners[] = {{1, 1}, {13, 11}, {13, 1}, {1, 11}};

    start_mode(MODE_TOURNAMENT);
    ck_assert_int_eq(state->world.player_count, 4);
    for (int i = 0; i < 4; i++)
        assert_point(player_tile(&state->world.players[i]), corners[i].x, corners[i].y);
}
END_TEST

START_TEST(a_tournament_has_no_monsters_and_no_exit)
{
    start_mode(MODE_TOURNAMENT);
    play_round((int[MAX_PLAYERS]){1, 2, 3, 0});
    ck_assert_int_eq(state->world.quest.monster_count, 0);
    ck_assert_int_eq(state->world.quest.exit_state, EXIT_NONE);
}
END_TEST

static const struct {
    int seats;
    int drops[MAX_PLAYERS], points[MAX_PLAYERS], places[MAX_PLAYERS];
} rounds[] = {
    {4, {2, 0, 1, 3}, {1, 3, 0, 2}, {3, 1, 4, 2}},
    {4, {2, 0, 1, 2}, {1, 3, 0, 1}, {3, 1, 4, 3}},
    {4, {2, 2, 1, 1}, {2, 2, 0, 0}, {2, 2, 4, 4}},
    {6, {1, 2, 3, 4, 5, 0}, {0, 1, 2, 3, 4, 5}, {6, 5, 4, 3, 2, 1}},
};

START_TEST(places_score_a_point_for_each_opponent_outlasted_and_ties_share_the_lower)
{
    setup_default(&setup, MODE_TOURNAMENT);
    setup.seats = rounds[_i].seats;
    start();
    play_round(rounds[_i].drops);
    for (int i = 0; i < setup.seats; i++) {
        ck_assert_int_eq(state->standings[i].points, rounds[_i].points[i]);
        ck_assert_int_eq(state->standings[i].place, rounds[_i].places[i]);
    }
}
END_TEST

START_TEST(a_tournament_plays_on_until_the_goal_and_a_clear_lead)
{
    setup_default(&setup, MODE_TOURNAMENT);
    setup.goal = 5;
    start();
    play_round_and_go_on((int[MAX_PLAYERS]){0, 3, 2, 1});
    play_round_and_go_on((int[MAX_PLAYERS]){3, 0, 2, 1});
    ck_assert(state->standings[0].points == 5 && state->standings[1].points == 5);
    ck_assert_int_eq(state->phase, PHASE_COUNTDOWN);
    play_round_and_go_on((int[MAX_PLAYERS]){3, 0, 2, 1});
    ck_assert_int_eq(state->phase, PHASE_OVER);
    ck_assert_int_eq(state->champions, 0x2);
}
END_TEST

START_TEST(kills_go_to_the_owner_and_chains_to_the_starter)
{
    struct session_input input = {0};

    start_mode(MODE_BATTLE);
    state->world.players[1].body.at = centre_of(point_at(2, 1));
    state->world.players[2].body.at = centre_of(point_at(3, 1));
    state->world.tiles[1][3] = (struct tile){0};
    do {
        input.commands[0].arena.bomb = state->world.tick == 0;
        input.commands[1].arena.bomb = state->world.tick == 5;
    } while (!session_tick(&session, &input));
    ck_assert_int_eq(state->standings[0].kills, 1);
    ck_assert_int_eq(state->standings[1].kills, 1);
    ck_assert_int_eq(state->standings[0].chains, 1);
}
END_TEST

START_TEST(fixed_modifiers_apply_to_every_round_and_drawn_ones_change)
{
    int seen = 0;

    setup_default(&setup, MODE_TOURNAMENT);
    setup.modifiers = 1 << MODIFIER_MAX_SPEED;
    setup.goal = MAX_GOAL;
    start();
    play_round_and_go_on((int[MAX_PLAYERS]){1, 1, 1, 1});
    ck_assert_int_eq(state->world.players[0].speed, MAX_SPEED);
    setup.draw_modifiers = true;
    start();
    for (int round = 0; round < 20; round++) {
        ck_assert_int_ne(state->world.modifiers, 0);
        seen |= state->world.modifiers;
        play_round_and_go_on((int[MAX_PLAYERS]){1, 1, 1, 1});
    }
    ck_assert_int_eq(seen, ALL_MODIFIERS);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_battle_counts_down_three_seconds_and_shows_its_result_for_five);
    tcase_add_test(tests, a_contest_places_sides_by_score_and_not_by_who_fell);
    tcase_add_test(tests, each_mode_has_its_default_rules_and_map);
    tcase_add_loop_test(tests, any_number_from_two_to_eight_finds_a_map, 0, MAX_PLAYERS - 1);
    tcase_add_test(tests, a_setup_that_cannot_be_played_says_why);
    tcase_add_test(tests, a_tournament_starts_four_characters_in_the_corners);
    tcase_add_loop_test(tests,
                        places_score_a_point_for_each_opponent_outlasted_and_ties_share_the_lower,
                        0, COUNT(rounds));
    tcase_add_test(tests, a_tournament_has_no_monsters_and_no_exit);
    tcase_add_test(tests, a_tournament_plays_on_until_the_goal_and_a_clear_lead);
    tcase_add_test(tests, kills_go_to_the_owner_and_chains_to_the_starter);
    tcase_add_test(tests, fixed_modifiers_apply_to_every_round_and_drawn_ones_change);
}
