#include "support/arena_fixture.h"

static struct drill drill;
static struct player *const players = drill.world.players;

static const struct {
    const char *rules;
    int fuse;
} fuses[] = {{"classic", 40}, {"league", 50}, {"bubble", 60}};

START_TEST(the_fuse_is_the_rule_sets)
{
    drill_begin(&drill, fuses[_i].rules, "1");
    drill_drop(&drill, 0);
    drill_run(&drill, 100);
    ck_assert_int_eq(drill_event(&drill, EVENT_BLAST, 0)->tick, 1 + fuses[_i].fuse);
}
END_TEST

START_TEST(a_player_starts_with_one_bomb_of_range_one_and_gets_it_back)
{
    drill_begin(&drill, "classic", "1......");
    drill_steer(&drill, 0, STEER_HOLD, DIR_RIGHT);
    for (int tick = 1; tick <= 42; tick++) {
        drill_drop(&drill, 0);
        drill_run(&drill, 1);
    }
    ck_assert_str_eq(drill_picture(&drill, 7, 1), "**....O");
}
END_TEST

START_TEST(a_tile_takes_one_bomb)
{
    drill_begin(&drill, "classic", "1");
    players[0].bombs = 3;
    for (int i = 0; i < 3; i++) {
        drill_drop(&drill, 0);
        drill_run(&drill, 1);
    }
    ck_assert_int_eq(drill.world.bomb_count, 1);
}
END_TEST

START_TEST(two_drops_on_one_tile_in_one_tick_both_fail)
{
    drill_begin(&drill, "classic", "12");
    players[1].body = players[0].body;
    drill_drop(&drill, 0);
    drill_drop(&drill, 1);
    drill_run(&drill, 1);
    ck_assert_int_eq(drill.world.bomb_count, 0);
}
END_TEST

START_TEST(the_blast_is_a_cross_that_walls_and_crates_stop)
{
    drill_begin(&drill, "classic", "1..... ...#.. .++... ...... ...... ......");
    drill_plant(&drill, 0, point_at(3, 2), 2, 1);
    drill_run(&drill, 1);
    ck_assert_str_eq(drill_picture(&drill, 6, 6), "...... ...#.. .+**** ...*.. ...*.. ......");
}
END_TEST

START_TEST(a_piercing_blast_goes_through_crates_but_not_walls)
{
    drill_begin(&drill, "league", "+#+@.+++++ 1");
    drill_plant(&drill, 0, point_at(4, 0), 4, 1);
    drill_run(&drill, 1);
    ck_assert_str_eq(drill_picture(&drill, 10, 1), "+#*******+");
}
END_TEST

START_TEST(a_bush_burns_without_stopping_the_blast)
{
    drill_begin(&drill, "classic", ".~~~ ###1");
    drill_plant(&drill, 0, point_at(0, 0), 2, 1);
    drill_run(&drill, 1 + FIRE_TICKS);
    ck_assert_str_eq(drill_picture(&drill, 4, 1), "...~");
}
END_TEST

START_TEST(fire_burns_for_half_a_second)
{
    drill_begin(&drill, "classic", "..#1");
    drill_plant(&drill, 0, point_at(0, 0), 1, 1);
    drill_run(&drill, 10);
    ck_assert_str_eq(drill_picture(&drill, 2, 1), "**");
    drill_run(&drill, 1);
    ck_assert_str_eq(drill_picture(&drill, 2, 1), "..");
}
END_TEST

START_TEST(one_subcell_over_the_edge_dodges_a_blast)
{
    drill_begin(&drill, "classic", ".1.");
    players[0].body.at.x += 1 + _i;
    drill_plant(&drill, 0, point_at(0, 0), 1, 1);
    drill_run(&drill, FIRE_TICKS);
    ck_assert_int_eq(players[0].state, _i ? PLAYER_ALIVE : PLAYER_DEAD);
}
END_TEST

START_TEST(a_chain_goes_off_in_one_tick_and_credits_owner_and_starter)
{
    drill_begin(&drill, "classic", "...3 #### 12");
    drill_plant(&drill, 1, point_at(2, 0), 1, 100);
    drill_plant(&drill, 1, point_at(1, 0), 1, 100);
    drill_plant(&drill, 0, point_at(0, 0), 1, 1);
    drill_run(&drill, 1);
    ck_assert_int_eq(drill_count(&drill, EVENT_BLAST), 3);
    ck_assert_int_eq(drill_event(&drill, EVENT_DEATH, 2)->event.by, 1);
    ck_assert_int_eq(drill_event(&drill, EVENT_DEATH, 2)->event.starter, 0);
}
END_TEST

START_TEST(a_bomb_put_into_fire_goes_off_at_once)
{
    drill_begin(&drill, "classic", "....#1");
    drill_plant(&drill, 0, point_at(0, 0), 1, 1);
    drill_run(&drill, 5);
    drill_plant(&drill, 0, point_at(1, 0), 2, 100);
    drill_run(&drill, 1);
    ck_assert_str_eq(drill_picture(&drill, 4, 1), "****");
    drill_run(&drill, 5);
    ck_assert_str_eq(drill_picture(&drill, 4, 1), "****");
}
END_TEST

START_TEST(blasts_of_one_tick_see_the_arena_as_the_tick_began)
{
    drill_begin(&drill, "classic", "..+1+");
    drill_plant(&drill, 0, point_at(0, 0), 5, 1);
    drill_plant(&drill, 0, point_at(1, 0), 5, 1);
    drill_run(&drill, 1);
    ck_assert_str_eq(drill_picture(&drill, 5, 1), "***.+");
    ck_assert_int_eq(drill_count(&drill, EVENT_CRATE), 1);
}
END_TEST

START_TEST(overlapping_fire_credits_the_oldest_bomb)
{
    drill_begin(&drill, "classic", ".3. ### 12");
    drill_plant(&drill, 1, point_at(2, 0), 1, 2);
    drill_run(&drill, 1);
    drill_plant(&drill, 0, point_at(0, 0), 1, 1);
    drill_run(&drill, 1);
    ck_assert_int_eq(players[2].hit_by, 1);
}
END_TEST

START_TEST(bombs_of_one_age_are_credited_in_reading_order)
{
    drill_begin(&drill, "classic", ".3. ### 12");
    drill_plant(&drill, !_i, point_at(2, 0), 1, 1);
    drill_plant(&drill, _i, point_at(0, 0), 1, 1);
    drill_run(&drill, 1);
    ck_assert_int_eq(players[2].hit_by, _i);
}
END_TEST

START_TEST(a_power_up_in_the_open_burns_and_an_uncovered_one_survives)
{
    drill_begin(&drill, "classic", "b.F. ###. 1");
    drill_plant(&drill, 0, point_at(1, 0), 1, 1);
    drill_plant(&drill, 0, point_at(3, 0), 1, 1);
    drill_run(&drill, 1 + FIRE_TICKS);
    ck_assert_str_eq(drill_picture(&drill, 4, 1), "..f.");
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
