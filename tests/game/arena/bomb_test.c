#include "support/arena_fixture.h"

static struct arena_fixture fixture;
static struct player *const players = fixture.world.players;

static const struct {
    const char *rules;
    int fuse;
} fuses[] = {{"classic", 40}, {"league", 50}, {"bubble", 60}};

START_TEST(the_fuse_is_the_rule_sets)
{
    fixture_begin(&fixture, fuses[_i].rules, "1");
    fixture_drop(&fixture, 0);
    fixture_run(&fixture, 100);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_BLAST, 0)->tick, 1 + fuses[_i].fuse);
}
END_TEST

START_TEST(a_player_starts_with_one_bomb_of_range_one_and_gets_it_back)
{
    fixture_begin(&fixture, "classic", "1......");
    fixture_steer(&fixture, 0, STEER_HOLD, DIR_RIGHT);
    for (int tick = 1; tick <= 42; tick++) {
        fixture_drop(&fixture, 0);
        fixture_run(&fixture, 1);
    }
    ck_assert_str_eq(fixture_picture(&fixture, 7, 1), "**....O");
}
END_TEST

START_TEST(a_tile_takes_one_bomb)
{
    fixture_begin(&fixture, "classic", "1");
    players[0].bombs = 3;
    for (int i = 0; i < 3; i++) {
        fixture_drop(&fixture, 0);
        fixture_run(&fixture, 1);
    }
    ck_assert_int_eq(fixture.world.bomb_count, 1);
}
END_TEST

START_TEST(two_drops_on_one_tile_in_one_tick_both_fail)
{
    fixture_begin(&fixture, "classic", "12");
    players[1].body = players[0].body;
    fixture_drop(&fixture, 0);
    fixture_drop(&fixture, 1);
    fixture_run(&fixture, 1);
    ck_assert_int_eq(fixture.world.bomb_count, 0);
}
END_TEST

START_TEST(the_blast_is_a_cross_that_walls_and_crates_stop)
{
    fixture_begin(&fixture, "classic", "1..... ...#.. .++... ...... ...... ......");
    fixture_plant(&fixture, 0, point_at(3, 2), 2, 1);
    fixture_run(&fixture, 1);
    ck_assert_str_eq(fixture_picture(&fixture, 6, 6), "...... ...#.. .+**** ...*.. ...*.. ......");
}
END_TEST

START_TEST(a_piercing_blast_goes_through_crates_but_not_walls)
{
    fixture_begin(&fixture, "league", "+#+@.+++++ 1");
    fixture_plant(&fixture, 0, point_at(4, 0), 4, 1);
    fixture_run(&fixture, 1);
    ck_assert_str_eq(fixture_picture(&fixture, 10, 1), "+#*******+");
}
END_TEST

START_TEST(a_bush_burns_without_stopping_the_blast)
{
    fixture_begin(&fixture, "classic", ".~~~ ###1");
    fixture_plant(&fixture, 0, point_at(0, 0), 2, 1);
    fixture_run(&fixture, 1 + FIRE_TICKS);
    ck_assert_str_eq(fixture_picture(&fixture, 4, 1), "...~");
}
END_TEST

START_TEST(fire_burns_for_half_a_second)
{
    fixture_begin(&fixture, "classic", "..#1");
    fixture_plant(&fixture, 0, point_at(0, 0), 1, 1);
    fixture_run(&fixture, 10);
    ck_assert_str_eq(fixture_picture(&fixture, 2, 1), "**");
    fixture_run(&fixture, 1);
    ck_assert_str_eq(fixture_picture(&fixture, 2, 1), "..");
}
END_TEST

START_TEST(one_subcell_over_the_edge_dodges_a_blast)
{
    fixture_begin(&fixture, "classic", ".1.");
    players[0].body.at.x += 1 + _i;
    fixture_plant(&fixture, 0, point_at(0, 0), 1, 1);
    fixture_run(&fixture, FIRE_TICKS);
    ck_assert_int_eq(players[0].state, _i ? PLAYER_ALIVE : PLAYER_DEAD);
}
END_TEST

START_TEST(a_chain_goes_off_in_one_tick_and_credits_owner_and_starter)
{
    fixture_begin(&fixture, "classic", "...3 #### 12");
    fixture_plant(&fixture, 1, point_at(2, 0), 1, 100);
    fixture_plant(&fixture, 1, point_at(1, 0), 1, 100);
    fixture_plant(&fixture, 0, point_at(0, 0), 1, 1);
    fixture_run(&fixture, 1);
    ck_assert_int_eq(fixture_count(&fixture, EVENT_BLAST), 3);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_DEATH, 2)->event.by, 1);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_DEATH, 2)->event.starter, 0);
}
END_TEST

START_TEST(a_bomb_put_into_fire_goes_off_at_once)
{
    fixture_begin(&fixture, "classic", "....#1");
    fixture_plant(&fixture, 0, point_at(0, 0), 1, 1);
    fixture_run(&fixture, 5);
    fixture_plant(&fixture, 0, point_at(1, 0), 2, 100);
    fixture_run(&fixture, 1);
    ck_assert_str_eq(fixture_picture(&fixture, 4, 1), "****");
    fixture_run(&fixture, 5);
    ck_assert_str_eq(fixture_picture(&fixture, 4, 1), "****");
}
END_TEST

START_TEST(blasts_of_one_tick_see_the_arena_as_the_tick_began)
{
    fixture_begin(&fixture, "classic", "..+1+");
    fixture_plant(&fixture, 0, point_at(0, 0), 5, 1);
    fixture_plant(&fixture, 0, point_at(1, 0), 5, 1);
    fixture_run(&fixture, 1);
    ck_assert_str_eq(fixture_picture(&fixture, 5, 1), "***.+");
    ck_assert_int_eq(fixture_count(&fixture, EVENT_CRATE), 1);
}
END_TEST

START_TEST(overlapping_fire_credits_the_oldest_bomb)
{
    fixture_begin(&fixture, "classic", ".3. ### 12");
    fixture_plant(&fixture, 1, point_at(2, 0), 1, 2);
    fixture_run(&fixture, 1);
    fixture_plant(&fixture, 0, point_at(0, 0), 1, 1);
    fixture_run(&fixture, 1);
    ck_assert_int_eq(players[2].hit_by, 1);
}
END_TEST

START_TEST(bombs_of_one_age_are_credited_in_reading_order)
{
    fixture_begin(&fixture, "classic", ".3. ### 12");
    fixture_plant(&fixture, !_i, point_at(2, 0), 1, 1);
    fixture_plant(&fixture, _i, point_at(0, 0), 1, 1);
    fixture_run(&fixture, 1);
    ck_assert_int_eq(players[2].hit_by, _i);
}
END_TEST

START_TEST(a_power_up_in_the_open_burns_and_an_uncovered_one_survives)
{
    fixture_begin(&fixture, "classic", "b.F. ###. 1");
    fixture_plant(&fixture, 0, point_at(1, 0), 1, 1);
    fixture_plant(&fixture, 0, point_at(3, 0), 1, 1);
    fixture_run(&fixture, 1 + FIRE_TICKS);
    ck_assert_str_eq(fixture_picture(&fixture, 4, 1), "..f.");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_fuse_is_the_rule_sets, 0, COUNT(fuses));
    tcase_add_test(tests, a_player_starts_with_one_bomb_of_range_one_and_gets_it_back);
    tcase_add_test(tests, a_tile_takes_one_bomb);
    tcase_add_test(tests, two_drops_on_one_tile_in_one_tick_both_fail);
    tcase_add_test(tests, the_blast_is_a_cross_that_walls_and_crates_stop);
    tcase_add_test(tests, a_piercing_blast_goes_through_crates_but_not_walls);
    tcase_add_test(tests, a_bush_burns_without_stopping_the_blast);
    tcase_add_test(tests, fire_burns_for_half_a_second);
    tcase_add_loop_test(tests, one_subcell_over_the_edge_dodges_a_blast, 0, 2);
    tcase_add_test(tests, a_chain_goes_off_in_one_tick_and_credits_owner_and_starter);
    tcase_add_test(tests, a_bomb_put_into_fire_goes_off_at_once);
    tcase_add_test(tests, blasts_of_one_tick_see_the_arena_as_the_tick_began);
    tcase_add_test(tests, overlapping_fire_credits_the_oldest_bomb);
    tcase_add_loop_test(tests, bombs_of_one_age_are_credited_in_reading_order, 0, 2);
    tcase_add_test(tests, a_power_up_in_the_open_burns_and_an_uncovered_one_survives);
}
