#include "support/arena_fixture.h"

enum { BASE_SPEED = 5 }; /* what the shipped rule sets start with */

static struct arena_fixture fixture;
static struct player *const first = &fixture.world.players[0];

static void go(enum steer steer, enum direction dir, int ticks)
{
    fixture_steer(&fixture, 0, steer, dir);
    fixture_run(&fixture, ticks);
}

START_TEST(the_first_subcell_is_crossed_on_the_first_tick)
{
    fixture_begin(&fixture, "classic", "1......");
    go(STEER_HOLD, DIR_RIGHT, 1);
    assert_point(first->body.at, 2, 1);
    ck_assert_int_eq(first->body.facing, DIR_RIGHT);
}
END_TEST

START_TEST(speed_is_in_tenths_of_a_subcell_a_tick)
{
    fixture_begin(&fixture, "classic", "1....................");
    first->speed = BASE_SPEED + _i;
    go(STEER_HOLD, DIR_RIGHT, 41);
    ck_assert_int_eq(first->body.at.x - 1, 1 + 4 * first->speed);
}
END_TEST

START_TEST(no_pattern_of_taps_outruns_a_held_key)
{
    enum { TICKS = 12 };
    int held = 1 + (TICKS - 1) * (BASE_SPEED + _i) / STEP_COST;
    int best = 0;

    fixture_begin(&fixture, "classic", "1......");
    first->speed = BASE_SPEED + _i;

    struct world start = fixture.world;

    for (int pattern = 0; pattern < 1 << TICKS; pattern++) {
        fixture.world = start;
        for (int tick = 0; tick < TICKS; tick++)
            go(pattern >> tick & 1 ? STEER_HOLD : STEER_HALT, DIR_RIGHT, 1);
        best = max_int(best, first->body.at.x - 1);
    }
    ck_assert_int_eq(best, held);
}
END_TEST

START_TEST(the_edge_of_the_map_blocks_like_a_wall)
{
    fixture_begin(&fixture, "classic", "1......");
    go(STEER_HOLD, DIR_UP, 5);
    go(STEER_HOLD, DIR_LEFT, 5);
    assert_point(first->body.at, 1, 1);
    go(STEER_HOLD, DIR_RIGHT, 60);
    assert_point(first->body.at, 19, 1);
}
END_TEST

START_TEST(walls_crates_and_boxes_are_solid_and_bushes_are_not)
{
    fixture_begin(&fixture, "classic", "1~.+ . @ #");
    go(STEER_HOLD, DIR_RIGHT, 30);
    assert_point(first->body.at, 7, 1);
    go(STEER_HOLD, DIR_LEFT, 30);
    go(STEER_HOLD, DIR_DOWN, 30);
    assert_point(first->body.at, 1, 4);
}
END_TEST

START_TEST(a_corner_clipped_by_one_subcell_is_slid_round)
{
    fixture_begin(&fixture, "classic", "1.. .#. ...");
    go(STEER_HOLD, DIR_RIGHT, 1);
    go(STEER_HOLD, DIR_DOWN, 20);
    assert_point(first->body.at, 1, 7);
}
END_TEST

START_TEST(a_corner_clipped_by_two_subcells_blocks)
{
    fixture_begin(&fixture, "classic", "1.. .#. ...");
    go(STEER_HOLD, DIR_RIGHT, 3);
    go(STEER_HOLD, DIR_DOWN, 20);
    assert_point(first->body.at, 3, 1);
}
END_TEST

START_TEST(one_walks_off_a_bomb_and_never_back_on)
{
    fixture_begin(&fixture, "classic", "1...");
    fixture_drop(&fixture, 0);
    go(STEER_HOLD, DIR_RIGHT, 3);
    assert_point(player_tile(first), 1, 0);
    go(STEER_HOLD, DIR_LEFT, 20);
    assert_point(player_tile(first), 1, 0);
}
END_TEST

START_TEST(characters_pass_through_each_other)
{
    fixture_begin(&fixture, "classic", "1..2");
    fixture_steer(&fixture, 1, STEER_HOLD, DIR_LEFT);
    go(STEER_HOLD, DIR_RIGHT, 20);
    assert_point(player_tile(first), 3, 0);
    assert_point(player_tile(&fixture.world.players[1]), 0, 0);
}
END_TEST

START_TEST(an_early_turn_is_taken_at_the_next_opening)
{
    fixture_begin(&fixture, "classic", "1...... ####.## ####.##");
    go(STEER_TURN, DIR_RIGHT, 1);
    go(STEER_TURN, DIR_DOWN, 60);
    assert_point(first->body.at, 13, 7);
}
END_TEST

START_TEST(stop_ends_on_the_next_centre_whenever_it_is_pressed)
{
    fixture_begin(&fixture, "classic", "1......");
    go(STEER_TURN, DIR_RIGHT, 1 + _i);
    go(STEER_STOP, DIR_NONE, 30);
    assert_point(first->body.at, 4, 1);
}
END_TEST

START_TEST(turn_and_stop_ducks_one_tile_into_cover)
{
    fixture_begin(&fixture, "classic", "1...... ##.#### ##.#### ##.####");
    go(STEER_TURN, DIR_RIGHT, 1 + _i);
    go(STEER_TURN, DIR_DOWN, 1);
    go(STEER_STOP, DIR_NONE, 60);
    assert_point(first->body.at, 7, 4);
}
END_TEST

START_TEST(a_step_is_one_tile_and_steps_in_a_row_lose_no_speed)
{
    fixture_begin(&fixture, "classic", "1......");
    go(STEER_STEP, DIR_RIGHT, 5);
    go(STEER_STEP, DIR_RIGHT, 6);
    assert_point(first->body.at, 7, 1);
    fixture_run(&fixture, 20);
    assert_point(first->body.at, 7, 1);
}
END_TEST

START_TEST(a_run_that_met_a_crate_does_not_go_on_into_its_fire)
{
    fixture_begin(&fixture, "classic", "1.+..");
    fixture_plant(&fixture, NOBODY, point_at(3, 0), 1, 20);
    go(STEER_TURN, DIR_RIGHT, 40);
    ck_assert_int_eq(first->state, PLAYER_ALIVE);
    assert_point(player_tile(first), 1, 0);
}
END_TEST

START_TEST(a_box_slides_one_tile_when_leant_on)
{
    fixture_begin(&fixture, "classic", "1@...");
    go(STEER_HOLD, DIR_RIGHT, PUSH_TICKS - 1);
    ck_assert_str_eq(fixture_picture(&fixture, 5, 1), ".@...");
    fixture_run(&fixture, 1);
    ck_assert_str_eq(fixture_picture(&fixture, 5, 1), "..@..");
}
END_TEST

static const char *const blocked_boxes[] = {"1@+", "1@@.", "1@b", "1@~", "1@2", "1@#"};

START_TEST(a_box_stays_unless_the_tile_behind_is_empty)
{
    fixture_begin(&fixture, "classic", blocked_boxes[_i]);
    go(STEER_HOLD, DIR_RIGHT, 20);
    ck_assert_int_eq(tile_block(fixture_tile(&fixture, 1, 0)), BLOCK_BOX);
}
END_TEST

START_TEST(two_boxes_pushed_onto_one_tile_both_stay)
{
    fixture_begin(&fixture, "classic", "1@.@2");
    fixture_steer(&fixture, 1, STEER_HOLD, DIR_LEFT);
    go(STEER_HOLD, DIR_RIGHT, 20);
    ck_assert_str_eq(fixture_picture(&fixture, 5, 1), ".@.@.");
}
END_TEST

START_TEST(a_belt_carries_a_player_and_a_bomb)
{
    fixture_begin(&fixture, "classic", "1>>>... #>>....");
    fixture_plant(&fixture, NOBODY, point_at(1, 1), 1, 200);
    go(STEER_STEP, DIR_RIGHT, 60);
    assert_point(player_tile(first), 4, 0);
    assert_point(fixture.world.bombs[0].at, 3, 1);
}
END_TEST

START_TEST(on_ice_one_cannot_stop_or_turn)
{
    fixture_begin(&fixture, "classic", "1iii... #...###");
    go(STEER_HOLD, DIR_RIGHT, 4);
    go(STEER_HOLD, DIR_DOWN, 30);
    assert_point(player_tile(first), 4, 0);
}
END_TEST

START_TEST(a_skid_ends_at_a_wall)
{
    fixture_begin(&fixture, "classic", "1ii# ##.#");
    go(STEER_STEP, DIR_RIGHT, 20);
    assert_point(first->body.at, 7, 1);
    go(STEER_STEP, DIR_DOWN, 20);
    assert_point(first->body.at, 7, 4);
}
END_TEST

START_TEST(a_portal_leads_to_its_partner)
{
    fixture_begin(&fixture, "classic", "1o#p#p ###### ..o...");
    go(STEER_STEP, DIR_RIGHT, 20);
    assert_point(first->body.at, 7, 7);
    ck_assert_int_eq(fixture_count(&fixture, EVENT_PORTAL), 1);
}
END_TEST

START_TEST(a_bomb_on_the_far_end_shuts_a_portal)
{
    fixture_begin(&fixture, "classic", "1o#o");
    fixture_plant(&fixture, NOBODY, point_at(3, 0), 1, 200);
    go(STEER_STEP, DIR_RIGHT, 20);
    assert_point(player_tile(first), 1, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_first_subcell_is_crossed_on_the_first_tick);
    tcase_add_loop_test(tests, speed_is_in_tenths_of_a_subcell_a_tick, 0,
                        MAX_SPEED - BASE_SPEED + 1);
    tcase_add_loop_test(tests, no_pattern_of_taps_outruns_a_held_key, 0,
                        MAX_SPEED - BASE_SPEED + 1);
    tcase_add_test(tests, the_edge_of_the_map_blocks_like_a_wall);
    tcase_add_test(tests, walls_crates_and_boxes_are_solid_and_bushes_are_not);
    tcase_add_test(tests, a_corner_clipped_by_one_subcell_is_slid_round);
    tcase_add_test(tests, a_corner_clipped_by_two_subcells_blocks);
    tcase_add_test(tests, one_walks_off_a_bomb_and_never_back_on);
    tcase_add_test(tests, characters_pass_through_each_other);
    tcase_add_test(tests, an_early_turn_is_taken_at_the_next_opening);
    tcase_add_loop_test(tests, stop_ends_on_the_next_centre_whenever_it_is_pressed, 0, 6);
    tcase_add_loop_test(tests, turn_and_stop_ducks_one_tile_into_cover, 0, 6);
    tcase_add_test(tests, a_step_is_one_tile_and_steps_in_a_row_lose_no_speed);
    tcase_add_test(tests, a_run_that_met_a_crate_does_not_go_on_into_its_fire);
    tcase_add_test(tests, a_box_slides_one_tile_when_leant_on);
    tcase_add_loop_test(tests, a_box_stays_unless_the_tile_behind_is_empty, 0,
                        COUNT(blocked_boxes));
    tcase_add_test(tests, two_boxes_pushed_onto_one_tile_both_stay);
    tcase_add_test(tests, a_belt_carries_a_player_and_a_bomb);
    tcase_add_test(tests, on_ice_one_cannot_stop_or_turn);
    tcase_add_test(tests, a_skid_ends_at_a_wall);
    tcase_add_test(tests, a_portal_leads_to_its_partner);
    tcase_add_test(tests, a_bomb_on_the_far_end_shuts_a_portal);
}
