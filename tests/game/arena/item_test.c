#include "game/arena/visibility.h"
#include "support/arena_fixture.h"

static struct arena_fixture fixture;
static struct player *const players = fixture.world.players;

static void run_right(const char *picture, int ticks)
{
    fixture_begin(&fixture, "classic", picture);
    fixture_steer(&fixture, 0, STEER_HOLD, DIR_RIGHT);
    fixture_run(&fixture, ticks);
}

static void curse_with(enum curse curse)
{
    fixture_begin(&fixture, "classic", "...1....... 2");
    players[0].curse = curse;
    players[0].curse_ticks = CURSE_TICKS;
    fixture_steer(&fixture, 0, STEER_HOLD, DIR_RIGHT);
}

START_TEST(bomb_fire_and_speed_up_add_one_each)
{
    run_right("1bbfffs", 40);
    ck_assert_int_eq(players[0].bombs, 3);
    ck_assert_int_eq(players[0].range, 4);
    ck_assert_int_eq(players[0].speed, 6);
    ck_assert_str_eq(fixture_picture(&fixture, 7, 1), ".......");
}
END_TEST

START_TEST(bombs_and_range_stop_at_eight_and_speed_at_ten)
{
    run_right("1bbbbbbbbbffffffffff", 120);
    ck_assert_int_eq(players[0].bombs, 8);
    ck_assert_int_eq(players[0].range, 8);
    run_right("1sssssss", 60);
    ck_assert_int_eq(players[0].speed, 10);
}
END_TEST

START_TEST(full_fire_gives_range_eight)
{
    run_right("1m", 5);
    ck_assert_int_eq(players[0].range, 8);
}
END_TEST

START_TEST(two_who_reach_a_pickup_in_one_tick_both_get_it)
{
    fixture_begin(&fixture, "classic", "1b2");
    fixture_steer(&fixture, 0, STEER_HOLD, DIR_RIGHT);
    fixture_steer(&fixture, 1, STEER_HOLD, DIR_LEFT);
    fixture_run(&fixture, 3);
    ck_assert_int_eq(players[0].bombs, 2);
    ck_assert_int_eq(players[1].bombs, 2);
}
END_TEST

START_TEST(radar_shows_its_holder_and_no_one_else_what_crates_hide)
{
    struct world seen;

    run_right("1rF2", 5);
    world_visible(&seen, &fixture.world, 1U << 0);
    ck_assert_int_eq(seen.tiles[0][2].item, ITEM_FIRE);
    world_visible(&seen, &fixture.world, 1U << 1);
    ck_assert_int_eq(seen.tiles[0][2].item, ITEM_NONE);
    world_visible(&seen, &fixture.world, 0);
    ck_assert_int_eq(seen.tiles[0][2].item, ITEM_NONE);
}
END_TEST

static const struct {
    const char *picture;
    int rests_at;
} kicks[] = {{"1k.......+", 8}, {"1k.....2..", 6}, {"1.........", 3}};

START_TEST(a_kick_slides_a_bomb_until_something_is_in_the_way)
{
    fixture_begin(&fixture, "classic", kicks[_i].picture);
    fixture_plant(&fixture, 0, point_at(3, 0), 1, 200);
    fixture_steer(&fixture, 0, STEER_TURN, DIR_RIGHT);
    fixture_run(&fixture, 40);
    assert_point(fixture.world.bombs[0].at, kicks[_i].rests_at, 0);
    assert_point(player_tile(&players[0]), 2, 0);
}
END_TEST

START_TEST(remote_bombs_wait_for_the_second_button_oldest_first)
{
    run_right("1d.........", 5);
    players[0].bombs = 2;
    fixture_drop(&fixture, 0);
    fixture_run(&fixture, 18);
    fixture_drop(&fixture, 0);
    fixture_run(&fixture, 80);
    fixture.commands[0].detonate = true;
    fixture_run(&fixture, 1);
    ck_assert_str_eq(fixture_picture(&fixture, 6, 1), "***.O.");
}
END_TEST

START_TEST(a_remote_bomb_goes_off_by_itself_after_ten_seconds)
{
    run_right("1d...", 5);
    fixture_drop(&fixture, 0);
    fixture_run(&fixture, 300);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_BLAST, 0)->tick, 6 + 200);
}
END_TEST

START_TEST(a_shield_absorbs_one_hit_and_gives_a_second_of_safety)
{
    run_right(".1h", 5);
    fixture_plant(&fixture, 0, point_at(0, 0), 2, 1);
    fixture_run(&fixture, 15);
    fixture_plant(&fixture, 0, point_at(0, 0), 2, 1);
    fixture_run(&fixture, 30);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_SHIELD, 0)->tick, 6);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_DEATH, 0)->tick, 6 + 20);
}
END_TEST

START_TEST(a_skull_curses_for_ten_seconds_in_any_of_four_ways)
{
    unsigned seen = 0;

    fixture_begin(&fixture, "classic", "1c");
    for (fixture.plan.seed = 0; fixture.plan.seed < 40; fixture.plan.seed++) {
        fixture_restart(&fixture);
        players[0].bombs = 0;
        fixture_steer(&fixture, 0, STEER_STEP, DIR_RIGHT);
        fixture_run(&fixture, 3 + 199);
        seen |= 1U << players[0].curse;
        fixture_run(&fixture, 1);
        ck_assert_int_eq(players[0].curse, CURSE_NONE);
    }
    ck_assert_uint_eq(seen, 0x1e);
}
END_TEST

START_TEST(each_curse_does_what_it_says)
{
    curse_with(CURSE_SLOW);
    fixture_run(&fixture, 21);
    ck_assert_int_eq(players[0].body.at.x, 10 + 1 + 2 * CURSED_SPEED);
    curse_with(CURSE_REVERSED);
    fixture_run(&fixture, 1);
    ck_assert_int_eq(players[0].body.at.x, 9);
    curse_with(CURSE_SHORT_FUSE);
    fixture_drop(&fixture, 0);
    fixture_run(&fixture, 21);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_BLAST, 0)->tick, 21);
    curse_with(CURSE_DROPPING);
    players[0].bombs = 3;
    fixture_run(&fixture, 15);
    ck_assert_str_eq(fixture_picture(&fixture, 7, 1), "...OOO.");
}
END_TEST

START_TEST(a_curse_is_passed_on_by_touch)
{
    fixture_begin(&fixture, "classic", "1.2.#3");
    players[2].curse = CURSE_NONE;
    players[1].curse = CURSE_SHORT_FUSE;
    players[1].curse_ticks = CURSE_TICKS;
    fixture_steer(&fixture, 0, STEER_HOLD, DIR_RIGHT);
    fixture_run(&fixture, 20);
    ck_assert_int_eq(players[0].curse, CURSE_SHORT_FUSE);
    ck_assert_int_eq(players[2].curse, CURSE_NONE);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_CURSE, 0)->event.by, 1);
}
END_TEST

START_TEST(a_fallen_players_power_ups_scatter_if_the_rules_say_so)
{
    int lying[ITEM_COUNT] = {0};

    run_right("1bbk ####### 2.....3", 20);
    fixture.world.rules.scatter = _i;
    fixture_plant(&fixture, 0, point_at(2, 0), 1, 1);
    fixture_run(&fixture, 1);
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 7; x++)
            lying[fixture_tile(&fixture, x, y)->item]++;
    ck_assert_int_eq(lying[ITEM_BOMB], 2 * _i);
    ck_assert_int_eq(lying[ITEM_KICK], _i);
}
END_TEST

START_TEST(a_power_up_that_is_switched_off_is_not_even_where_the_map_puts_it)
{
    fixture_begin(&fixture, "classic", "1kKb");
    fixture.plan.rules.weights[ITEM_KICK] = 0;
    fixture_restart(&fixture);
    ck_assert_str_eq(fixture_picture(&fixture, 4, 1), "..+b");
    ck_assert_int_eq(fixture_tile(&fixture, 2, 0)->item, ITEM_NONE);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, bomb_fire_and_speed_up_add_one_each);
    tcase_add_test(tests, bombs_and_range_stop_at_eight_and_speed_at_ten);
    tcase_add_test(tests, full_fire_gives_range_eight);
    tcase_add_test(tests, two_who_reach_a_pickup_in_one_tick_both_get_it);
    tcase_add_test(tests, radar_shows_its_holder_and_no_one_else_what_crates_hide);
    tcase_add_loop_test(tests, a_kick_slides_a_bomb_until_something_is_in_the_way, 0, COUNT(kicks));
    tcase_add_test(tests, remote_bombs_wait_for_the_second_button_oldest_first);
    tcase_add_test(tests, a_remote_bomb_goes_off_by_itself_after_ten_seconds);
    tcase_add_test(tests, a_shield_absorbs_one_hit_and_gives_a_second_of_safety);
    tcase_add_test(tests, a_skull_curses_for_ten_seconds_in_any_of_four_ways);
    tcase_add_test(tests, each_curse_does_what_it_says);
    tcase_add_test(tests, a_curse_is_passed_on_by_touch);
    tcase_add_loop_test(tests, a_fallen_players_power_ups_scatter_if_the_rules_say_so, 0, 2);
    tcase_add_test(tests, a_power_up_that_is_switched_off_is_not_even_where_the_map_puts_it);
}
