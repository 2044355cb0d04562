/* Teams, bubbles, bushes, the clock, the modifiers and how a round ends. */
#include "game/arena/closing_walls.h"
#include "game/arena/visibility.h"
#include "support/arena_fixture.h"

static struct arena_fixture fixture;
static struct player *const players = fixture.world.players;

static void begin_teams(const char *rules, const char *picture)
{
    fixture_begin(&fixture, rules, picture);
    for (int i = 0; i < MAX_PLAYERS; i++)
        fixture.plan.teams[i] = i % 2;
    fixture_restart(&fixture);
}

/* Player 0 is in a bubble at tick 1, between a friend (2) and a foe (1). */
static void trap_first(void)
{
    begin_teams("bubble", "3.1.2 ##.## ##.#4");
    fixture_plant(&fixture, 3, point_at(2, 2), 2, 1);
    fixture_run(&fixture, 1 + FIRE_TICKS);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_TRAP, 0)->event.by, 3);
}

static void begin_classic(int modifier)
{
    fixture_begin(&fixture, "classic", "1234");
    map_generate(&fixture.plan.map, 15, 13);
    fixture.plan.modifiers = modifier < 0 ? 0 : 1 << modifier;
    fixture_restart(&fixture);
}

START_TEST(the_last_one_standing_wins)
{
    fixture_begin(&fixture, "classic", "1#2");
    fixture_drop(&fixture, 0);
    fixture_run(&fixture, 100);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_END, NOBODY)->tick, 41);
    ck_assert_int_eq(fixture.world.winners, 0x2);
}
END_TEST

START_TEST(the_last_falling_in_one_tick_is_a_draw)
{
    fixture_begin(&fixture, "classic", "12");
    fixture_drop(&fixture, 0);
    fixture_run(&fixture, 41);
    ck_assert(fixture.world.over);
    ck_assert_int_eq(fixture.world.winners, 0);
}
END_TEST

START_TEST(a_team_wins_with_its_fallen)
{
    begin_teams("classic", "1#2#3#4");
    fixture_drop(&fixture, 0);
    fixture_drop(&fixture, 1);
    fixture_run(&fixture, 41);
    ck_assert(!fixture.world.over);
    fixture_drop(&fixture, 3);
    fixture_run(&fixture, 41);
    ck_assert_int_eq(fixture.world.winners, 0x5);
}
END_TEST

START_TEST(a_bubble_freezes_and_kills_after_five_seconds)
{
    trap_first();
    fixture_steer(&fixture, 0, STEER_HOLD, DIR_DOWN);
    fixture_drop(&fixture, 0);
    fixture_run(&fixture, 200);
    ck_assert_int_eq(fixture_count(&fixture, EVENT_BOMB), 0);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_DEATH, 0)->tick, 101);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_DEATH, 0)->event.by, 3);
    assert_point(player_tile(&players[0]), 2, 0);
}
END_TEST

START_TEST(a_teammates_touch_frees)
{
    trap_first();
    fixture_steer(&fixture, 2, STEER_HOLD, DIR_RIGHT);
    fixture_run(&fixture, 12);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_RESCUE, 0)->event.by, 2);
    ck_assert_int_eq(players[0].state, PLAYER_ALIVE);
}
END_TEST

START_TEST(an_opponents_touch_kills)
{
    trap_first();
    fixture_steer(&fixture, 1, STEER_HOLD, DIR_LEFT);
    fixture_run(&fixture, 12);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_DEATH, 0)->event.by, 1);
}
END_TEST

START_TEST(further_fire_does_nothing_to_a_bubble_nor_to_the_freed_for_a_second)
{
    trap_first();
    fixture_plant(&fixture, 3, point_at(2, 2), 2, 1);
    fixture_run(&fixture, 20);
    ck_assert_int_eq(players[0].trapped_ticks, 100 - 30);
    fixture_steer(&fixture, 2, STEER_HOLD, DIR_RIGHT);
    fixture_run(&fixture, 16);
    fixture_plant(&fixture, 3, point_at(2, 2), 2, 1);
    fixture_run(&fixture, FIRE_TICKS);
    ck_assert_int_eq(players[0].state, PLAYER_ALIVE);
}
END_TEST

START_TEST(a_bush_hides_from_opponents_and_watchers_but_not_from_teammates)
{
    struct world seen;

    begin_teams("bubble", "1.~.2.3");
    fixture_steer(&fixture, 0, STEER_HOLD, DIR_RIGHT);
    fixture_run(&fixture, 11);
    for (unsigned seats = 0; seats < 8; seats++) {
        bool friendly = seats & 0x5;

        world_visible(&seen, &fixture.world, seats);
        ck_assert_int_eq(seen.players[0].state, friendly ? PLAYER_ALIVE : PLAYER_UNSEEN);
        ck_assert_int_eq(player_tile(&seen.players[0]).x, friendly ? 2 : 0);
        ck_assert_int_eq(seen.players[0].body.heading, friendly ? DIR_RIGHT : DIR_NONE);
        ck_assert_uint_eq(seen.rng.state, 0);
    }
}
END_TEST

START_TEST(after_two_minutes_the_walls_spiral_in_as_forecast)
{
    struct falling_wall walls[MAP_MAX_TILES];

    begin_classic(-1);
    players[0].body.at = players[1].body.at = centre_of(point_at(7, 6));

    int count = closing_walls_forecast(&fixture.world, walls, COUNT(walls));

    ck_assert_int_eq(count, 13 * 11 - 30);
    ck_assert_int_eq(walls[0].tick, 2400);
    fixture_run(&fixture, 4000);
    ck_assert(fixture.world.over);
    for (int i = 0, fallen = 0; i < fixture.logged; i++) {
        if (fixture.log[i].event.type != EVENT_WALL)
            continue;
        ck_assert_int_eq(fixture.log[i].tick, walls[fallen].tick);
        ck_assert(point_equal(fixture.log[i].event.at, walls[fallen++].at));
    }
    ck_assert_int_gt(fixture_count(&fixture, EVENT_WALL), 100);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_DEATH, 2)->event.by, NOBODY);
}
END_TEST

START_TEST(sudden_death_closes_in_from_the_start_with_warning_and_room_to_run)
{
    struct falling_wall wall;

    begin_classic(MODIFIER_SUDDEN_DEATH);
    closing_walls_forecast(&fixture.world, &wall, 1);
    ck_assert_int_eq(wall.tick, 2 * TICKS_PER_SECOND);
    ck_assert_str_eq(fixture_picture(&fixture, 15, 2), "############### #.............#");
    fixture_run(&fixture, wall.tick);
    ck_assert_int_eq(fixture_count(&fixture, EVENT_WALL), 1);
}
END_TEST

START_TEST(max_speed_and_max_fire_apply_to_everyone)
{
    begin_classic(MODIFIER_MAX_SPEED);
    ck_assert_int_eq(players[3].speed, 10);
    ck_assert_int_eq(players[3].range, 1);
    begin_classic(MODIFIER_MAX_FIRE);
    ck_assert_int_eq(players[3].speed, 5);
    ck_assert_int_eq(players[3].range, 8);
}
END_TEST

START_TEST(small_arena_is_the_classic_layout_at_eleven_by_nine)
{
    struct map small;

    map_generate(&small, 11, 9);
    begin_classic(MODIFIER_SMALL_ARENA);
    ck_assert_int_eq(fixture.world.width, 11);
    ck_assert_int_eq(fixture.world.height, 9);
    for (int y = 0; y < 9; y++)
        for (int x = 0; x < 11; x++)
            ck_assert((tile_block(fixture_tile(&fixture, x, y)) == BLOCK_WALL) ==
                      (small.grid[y][x] == MAP_WALL));
    assert_point(players[1].home, 9, 7);
}
END_TEST

START_TEST(in_revenge_the_fallen_walk_the_rim_and_lob_one_bomb_at_a_time)
{
    fixture_begin(&fixture, "classic", "######### #.1.....# #.......# #.......# #...2..3#");
    fixture.plan.modifiers = 1 << MODIFIER_REVENGE;
    fixture_restart(&fixture);
    fixture_drop(&fixture, 0);
    fixture_run(&fixture, 41);
    ck_assert_int_eq(players[0].state, PLAYER_GHOST);
    fixture_steer(&fixture, 0, STEER_HOLD, DIR_RIGHT);
    fixture_run(&fixture, 11);
    fixture_steer(&fixture, 0, STEER_HOLD, DIR_DOWN);
    for (int i = 0; i < 41; i++) {
        fixture_drop(&fixture, 0);
        fixture_run(&fixture, 1);
    }
    assert_point(player_tile(&players[0]), 4, 0);
    ck_assert_int_eq(fixture_count(&fixture, EVENT_BOMB), 2);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_DEATH, 1)->event.by, 0);
    ck_assert_int_eq(fixture.world.winners, 0x4);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_last_one_standing_wins);
    tcase_add_test(tests, the_last_falling_in_one_tick_is_a_draw);
    tcase_add_test(tests, a_team_wins_with_its_fallen);
    tcase_add_test(tests, a_bubble_freezes_and_kills_after_five_seconds);
    tcase_add_test(tests, a_teammates_touch_frees);
    tcase_add_test(tests, an_opponents_touch_kills);
    tcase_add_test(tests, further_fire_does_nothing_to_a_bubble_nor_to_the_freed_for_a_second);
    tcase_add_test(tests, a_bush_hides_from_opponents_and_watchers_but_not_from_teammates);
    tcase_add_test(tests, after_two_minutes_the_walls_spiral_in_as_forecast);
    tcase_add_test(tests, sudden_death_closes_in_from_the_start_with_warning_and_room_to_run);
    tcase_add_test(tests, max_speed_and_max_fire_apply_to_everyone);
    tcase_add_test(tests, small_arena_is_the_classic_layout_at_eleven_by_nine);
    tcase_add_test(tests, in_revenge_the_fallen_walk_the_rim_and_lob_one_bomb_at_a_time);
}
