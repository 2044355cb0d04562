/* The party's power-ups, flying bombs and springs. */
#include "game/arena/bomb.h"
#include "game/arena/flight.h"
#include "game/arena/map_check.h"
#include "support/arena_fixture.h"

static struct arena_fixture fixture;
static struct player *const players = fixture.world.players;
static struct bomb *const bombs = fixture.world.bombs;

/* The first player has `item`, and faces right. */
static void begin_with(enum item item, const char *picture)
{
    fixture_begin(&fixture, item == ITEM_NEEDLE ? "bubble-party" : "party", picture);
    players[0].carried[item] = item_kinds[item].most;
    players[0].body.facing = DIR_RIGHT;
}

static void plant(int x, int fuse)
{
    fixture_plant(&fixture, 0, point_at(x, 0), 1, fuse);
}

static void press(int ticks)
{
    fixture.commands[0].detonate = true;
    fixture_run(&fixture, ticks);
}

static void drop(void)
{
    fixture_drop(&fixture, 0);
    fixture_run(&fixture, 1);
}

static void assert_row(const char *row)
{
    ck_assert_str_eq(fixture_picture(&fixture, (int)strlen(row), 1), row);
}

START_TEST(the_released_rule_sets_have_none_of_them_and_a_needle_needs_bubbles)
{
    static const char *const rows[][2] = {{"classic", "........"},
                                          {"league", "........"},
                                          {"bubble", "........"},
                                          {"party", ".nglzj.e"},
                                          {"bubble-party", ".nglzjae"}};

    for (int i = 0; i < COUNT(rows); i++) {
        fixture_begin(&fixture, rows[i][0], "1nglzjae");
        assert_row(rows[i][1]);
    }
}
END_TEST

START_TEST(no_crate_hides_a_needle_where_fire_kills)
{
    fixture_begin(&fixture, "party", "1??????");
    memset(fixture.plan.rules.weights, 0, sizeof fixture.plan.rules.weights);
    fixture.plan.rules.weights[ITEM_NEEDLE] = 1;
    fixture.plan.rules.crates = fixture.plan.rules.items = 100;
    fixture.plan.rules.hit = _i;
    fixture_restart(&fixture);
    ck_assert_int_eq(fixture_tile(&fixture, 3, 0)->item, _i == HIT_DIES ? ITEM_NONE : ITEM_NEEDLE);
}
END_TEST

static const struct {
    const char *picture;
    int lands_at;
} punches[] = {
    {"1.#+....", 4}, /* over anything */
    {"1...+#..", 6}, /* it bounces on */
    {"1...2...", 5}, /* off a head too */
    {"#..1..##", 1}, /* and round the edge */
};

START_TEST(a_punched_bomb_flies_three_tiles_and_bounces_until_one_is_free)
{
    struct point shadow;

    begin_with(ITEM_PUNCH, punches[_i].picture);
    plant(players[0].home.x + 1, 100);
    press(1);
    ck_assert(flight_bomb_landing(&fixture.world, bombs, &shadow));
    assert_point(shadow, punches[_i].lands_at, 0);
    fixture_run(&fixture, 30);
    ck_assert_ptr_eq(bomb_find(&fixture.world, shadow), bombs);
    ck_assert_int_eq(fixture_count(&fixture, EVENT_LAND), 1);
}
END_TEST

START_TEST(a_glove_throws_the_bomb_underfoot_five_tiles)
{
    begin_with(ITEM_GLOVE, "1##+...");
    drop();
    press(20);
    assert_row(".##+.O.");
}
END_TEST

START_TEST(a_flying_bombs_fuse_waits_and_fire_passes_under_it)
{
    begin_with(ITEM_GLOVE, "1#.....");
    plant(0, 3);
    plant(5, 1);
    press(30);
    ck_assert_int_eq(fixture.log[fixture.logged - 1].event.type, EVENT_BLAST);
    ck_assert_int_eq(fixture.log[fixture.logged - 1].tick, 3 + THROW_TILES * FLIGHT_PACE);
}
END_TEST

START_TEST(a_bounce_on_the_head_dazes_for_a_second)
{
    begin_with(ITEM_PUNCH, "1...2... ####.");
    plant(1, 100);
    press(PUNCH_TILES * FLIGHT_PACE);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_DAZE, 1)->event.by, 0);
    fixture_steer(&fixture, 1, STEER_HOLD, DIR_DOWN);
    fixture_drop(&fixture, 1);
    fixture_run(&fixture, TICKS_PER_SECOND - 1);
    ck_assert(is_centred(players[1].body.at) && fixture.world.bomb_count == 1);
    fixture_run(&fixture, 1);
    ck_assert(!is_centred(players[1].body.at));
}
END_TEST

START_TEST(two_who_punch_one_bomb_both_fail)
{
    begin_with(ITEM_PUNCH, "1.2....");
    players[1].carried[ITEM_PUNCH] = 1;
    players[1].body.facing = DIR_LEFT;
    plant(1, 100);
    fixture.commands[1].detonate = true;
    press(1);
    assert_row(".O.....");
}
END_TEST

START_TEST(of_two_bombs_that_come_down_together_one_bounces)
{
    begin_with(ITEM_NONE, ".......  1");
    plant(0, 100);
    plant(6, 90);
    flight_launch_bomb(&fixture.world, &bombs[0], DIR_RIGHT, 3);
    flight_launch_bomb(&fixture.world, &bombs[1], DIR_LEFT, 3);
    fixture_run(&fixture, 20);
    assert_row("...OO..");
}
END_TEST

START_TEST(a_bomb_over_nothing_but_walls_is_lost)
{
    begin_with(ITEM_NONE, ". 1");
    plant(0, 100);
    flight_launch_bomb(&fixture.world, bombs, DIR_RIGHT, 3);
    fixture.world.tiles[0][0].flags = BLOCK_WALL | TILE_FALLEN;
    fixture_run(&fixture, 10);
    ck_assert_int_eq(fixture.world.bomb_count, 0);
}
END_TEST

static const char *const lines[][2] = {
    {"1......", "OOOO..."}, {"1.+....", "OO+...."}, {"1..2...", "OOO...."}};

START_TEST(a_second_press_lays_the_other_bombs_in_a_line)
{
    begin_with(ITEM_LINE, lines[_i][0]);
    players[0].bombs = 4;
    drop();
    assert_row("O.");
    drop();
    assert_row(lines[_i][1]);
}
END_TEST

START_TEST(no_line_starts_from_anothers_bomb)
{
    begin_with(ITEM_LINE, "1.....2");
    players[0].bombs = 4;
    fixture_plant(&fixture, 1, point_at(0, 0), 1, 100);
    drop();
    assert_row("O......");
}
END_TEST

START_TEST(spike_fire_goes_through_crates_but_not_walls)
{
    begin_with(ITEM_SPIKE, "1++#+..");
    players[0].range = 5;
    drop();
    fixture_run(&fixture, fixture.world.rules.fuse);
    assert_row("***#+");
}
END_TEST

START_TEST(a_rubber_bomb_rebounds_and_a_plain_one_stops)
{
    begin_with(_i ? ITEM_RUBBER : ITEM_NONE, "1...+..");
    drop();
    players[0].body.at = centre_of(point_at(6, 0));
    bombs[0].slide = DIR_RIGHT;
    fixture_run(&fixture, 6 * KICK_PACE);
    assert_row(_i ? ".O..+" : "...O+");
}
END_TEST

START_TEST(a_needle_bursts_ones_own_bubble_once)
{
    begin_with(ITEM_NEEDLE, "1..#..2");
    plant(1, 1);
    fixture_run(&fixture, 2);
    press(30);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_RESCUE, 0)->event.by, 0);
    ck_assert_int_eq(players[0].state, PLAYER_ALIVE);
    plant(1, 1);
    fixture_run(&fixture, 2);
    press(1);
    ck_assert_int_eq(players[0].state, PLAYER_TRAPPED);
}
END_TEST

START_TEST(a_mount_takes_one_hit_for_its_rider)
{
    begin_with(ITEM_EGG, "1..#..2");
    plant(1, 1);
    fixture_run(&fixture, 30);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_SHIELD, 0)->event.kind, ITEM_EGG);
    ck_assert_int_eq(players[0].state, PLAYER_ALIVE);
    plant(1, 1);
    fixture_run(&fixture, 1);
    ck_assert_int_eq(players[0].state, PLAYER_DEAD);
}
END_TEST

static const struct {
    const char *picture;
    int ends_at;
} hops[] = {{"1#.", 2}, {"1+.", 2}, {"1..", 2}, {"1++.", 0}, {"......1", 6}};

START_TEST(a_mount_hops_over_one_tile_if_the_next_is_open)
{
    begin_with(ITEM_EGG, hops[_i].picture);
    press(JUMP_TICKS);
    assert_point(player_tile(&players[0]), hops[_i].ends_at, 0);
    ck_assert(player_is_afoot(&players[0]));
}
END_TEST

START_TEST(fire_and_power_ups_wait_for_a_jumper_to_land)
{
    begin_with(ITEM_EGG, "1#k.#.2");
    plant(3, JUMP_TICKS / 2);
    press(2 * JUMP_TICKS);
    ck_assert_int_eq(fixture_count(&fixture, EVENT_PICKUP), 0);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_SHIELD, 0)->tick, JUMP_TICKS);
}
END_TEST

START_TEST(the_second_button_does_the_first_thing_that_applies)
{
    static const enum item items[] = {ITEM_GLOVE, ITEM_PUNCH, ITEM_EGG, ITEM_REMOTE};
    static const enum event_type firsts[] = {EVENT_THROW, EVENT_THROW, EVENT_JUMP, EVENT_BLAST};

    begin_with(ITEM_NONE, "1......");
    for (int i = _i; i < COUNT(items); i++)
        players[0].carried[items[i]] = 1;
    drop();
    plant(1, 100);
    fixture.logged = 0;
    press(1);
    ck_assert_int_eq(fixture.log[0].event.type, firsts[_i]);
    ck_assert_int_eq(fixture.log[0].event.kind, _i < 2 ? items[_i] : ITEM_NONE);
    ck_assert_int_eq(fixture_count(&fixture, EVENT_BLAST) > 0, _i == 3);
}
END_TEST

START_TEST(a_rider_on_open_floor_can_still_use_remote)
{
    begin_with(ITEM_EGG, "1......");
    plant(5, 100);
    bombs[0].remote = true;
    press(1);
    assert_row("....***");
}
END_TEST

static const struct {
    const char *picture;
    int lands_at;
} springs[] = {{"1%#+...", 4}, {"1%#+#+.", 6}, {"#.#1%##", 1}};

START_TEST(a_spring_throws_a_character_three_tiles_or_to_the_next_open_one)
{
    begin_with(ITEM_NONE, springs[_i].picture);
    fixture_steer(&fixture, 0, STEER_STEP, DIR_RIGHT);
    fixture_run(&fixture, 30);
    assert_point(players[0].body.at, springs[_i].lands_at * SUBCELLS + 1, 1);
}
END_TEST

START_TEST(a_spring_throws_a_sliding_bomb_three_tiles)
{
    begin_with(ITEM_KICK, "1..%##...");
    plant(1, 100);
    fixture_steer(&fixture, 0, STEER_STEP, DIR_RIGHT);
    fixture_run(&fixture, 30);
    assert_row("....##O..");
}
END_TEST

START_TEST(the_map_check_follows_springs_over_walls)
{
    struct map map;
    struct map_fault fault;

    fixture_draw_map(&map, "1.%#%..2 ..###...");
    ck_assert(map_check_play(&map, 1, &fault));
    map.grid[0][2] = MAP_FLOOR;
    ck_assert(!map_check_play(&map, 1, &fault));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_released_rule_sets_have_none_of_them_and_a_needle_needs_bubbles);
    tcase_add_loop_test(tests, no_crate_hides_a_needle_where_fire_kills, 0, HIT_COUNT);
    tcase_add_loop_test(tests, a_punched_bomb_flies_three_tiles_and_bounces_until_one_is_free, 0,
                        COUNT(punches));
    tcase_add_test(tests, a_glove_throws_the_bomb_underfoot_five_tiles);
    tcase_add_test(tests, a_flying_bombs_fuse_waits_and_fire_passes_under_it);
    tcase_add_test(tests, a_bounce_on_the_head_dazes_for_a_second);
    tcase_add_test(tests, two_who_punch_one_bomb_both_fail);
    tcase_add_test(tests, of_two_bombs_that_come_down_together_one_bounces);
    tcase_add_test(tests, a_bomb_over_nothing_but_walls_is_lost);
    tcase_add_loop_test(tests, a_second_press_lays_the_other_bombs_in_a_line, 0, COUNT(lines));
    tcase_add_test(tests, no_line_starts_from_anothers_bomb);
    tcase_add_test(tests, spike_fire_goes_through_crates_but_not_walls);
    tcase_add_loop_test(tests, a_rubber_bomb_rebounds_and_a_plain_one_stops, 0, 2);
    tcase_add_test(tests, a_needle_bursts_ones_own_bubble_once);
    tcase_add_test(tests, a_mount_takes_one_hit_for_its_rider);
    tcase_add_loop_test(tests, a_mount_hops_over_one_tile_if_the_next_is_open, 0, COUNT(hops));
    tcase_add_test(tests, fire_and_power_ups_wait_for_a_jumper_to_land);
    tcase_add_loop_test(tests, the_second_button_does_the_first_thing_that_applies, 0, 4);
    tcase_add_test(tests, a_rider_on_open_floor_can_still_use_remote);
    tcase_add_loop_test(tests, a_spring_throws_a_character_three_tiles_or_to_the_next_open_one, 0,
                        COUNT(springs));
    tcase_add_test(tests, a_spring_throws_a_sliding_bomb_three_tiles);
    tcase_add_test(tests, the_map_check_follows_springs_over_walls);
}
