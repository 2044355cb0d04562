/* Teams, bubbles, bushes, the clock, the modifiers and how a round ends. */
#include "game/arena/closing_walls.h"
#include "game/arena/visibility.h"
#include "support/arena_fixture.h"

static struct drill drill;
static struct player *const players = drill.world.players;

static void begin_teams(const char *rules, const char *picture)
{
    drill_begin(&drill, rules, picture);
    for (int i = 0; i < MAX_PLAYERS; i++)
        drill.plan.teams[i] = i % 2;
    drill_restart(&drill);
}

/* Player 0 is in a bubble at tick 1, between a friend (2) and a foe (1). */
static void trap_first(void)
{
    begin_teams("bubble", "3.1.2 ##.## ##.#4");
    drill_plant(&drill, 3, point_at(2, 2), 2, 1);
    drill_run(&drill, 1 + FIRE_TICKS);
    ck_assert_int_eq(drill_event(&drill, EVENT_TRAP, 0)->event.by, 3);
}

static void begin_classic(int modifier)
{
    drill_begin(&drill, "classic", "1234");
    map_generate(&drill.plan.map, 15, 13);
    drill.plan.modifiers = modifier < 0 ? 0 : 1 << modifier;
    drill_restart(&drill);
}

START_TEST(the_last_one_standing_wins)
{
    drill_begin(&drill, "classic", "1#2");
    drill_drop(&drill, 0);
    drill_run(&drill, 100);
    ck_assert_int_eq(drill_event(&drill, EVENT_END, NOBODY)->tick, 41);
    ck_assert_int_eq(drill.world.winners, 0x2);
}
END_TEST

START_TEST(the_last_falling_in_one_tick_is_a_draw)
{
    drill_begin(&drill, "classic", "12");
    drill_drop(&drill, 0);
    drill_run(&drill, 41);
    ck_assert(drill.world.over);
    ck_assert_int_eq(drill.world.winners, 0);
}
END_TEST

START_TEST(a_team_wins_with_its_fallen)
{
    begin_teams("classic", "1#2#3#4");
    drill_drop(&drill, 0);
    drill_drop(&drill, 1);
    drill_run(&drill, 41);
    ck_assert(!drill.world.over);
    drill_drop(&drill, 3);
    drill_run(&drill, 41);
    ck_assert_int_eq(drill.world.winners, 0x5);
}
END_TEST

START_TEST(a_bubble_freezes_and_kills_after_five_seconds)
{
    trap_first();
    drill_steer(&drill, 0, STEER_HOLD, DIR_DOWN);
    drill_drop(&drill, 0);
    drill_run(&drill, 200);
    ck_assert_int_eq(drill_count(&drill, EVENT_BOMB), 0);
    ck_assert_int_eq(drill_event(&drill, EVENT_DEATH, 0)->tick, 101);
    ck_assert_int_eq(drill_event(&drill, EVENT_DEATH, 0)->event.by, 3);
    assert_point(player_tile(&players[0]), 2, 0);
}
END_TEST

START_TEST(a_teammates_touch_frees)
{
    trap_first();
    drill_steer(&drill, 2, STEER_HOLD, DIR_RIGHT);
    drill_run(&drill, 12);
    ck_assert_int_eq(drill_event(&drill, EVENT_RESCUE, 0)->event.by, 2);
    ck_assert_int_eq(players[0].state, PLAYER_ALIVE);
}
END_TEST

START_TEST(an_opponents_touch_kills)
{
    trap_first();
    drill_steer(&drill, 1, STEER_HOLD, DIR_LEFT);
    drill_run(&drill, 12);
    ck_assert_int_eq(drill_event(&drill, EVENT_DEATH, 0)->event.by, 1);
}
END_TEST

START_TEST(further_fire_does_nothing_to_a_bubble_nor_to_the_freed_for_a_second)
{
    trap_first();
    drill_plant(&drill, 3, point_at(2, 2), 2, 1);
    drill_run(&drill, 20);
    ck_assert_int_eq(players[0].trapped_ticks, 100 - 30);
    drill_steer(&drill, 2, STEER_HOLD, DIR_RIGHT);
    drill_run(&drill, 16);
    drill_plant(&drill, 3, point_at(2, 2), 2, 1);
    drill_run(&drill, FIRE_TICKS);
    ck_assert_int_eq(players[0].state, PLAYER_ALIVE);
}
END_TEST

START_TEST(a_bush_hides_from_opponents_and_watchers_but_not_from_teammates)
{
    struct world seen;

    begin_teams("bubble", "1.~.2.3");
    drill_steer(&drill, 0, STEER_HOLD, DIR_RIGHT);
    drill_run(&drill, 11);
    for (unsigned seats = 0; seats < 8; seats++) {
        bool friendly = seats & 0x5;

        world_sight(&seen, &drill.world, seats);
        ck_assert_int_eq(seen.players[0].state, friendly ? PLAYER_ALIVE : PLAYER_UNSEEN);
        ck_assert_int_eq(player_tile(&seen.players[0]).x, friendly ? 2 : 0);
        ck_assert_int_eq(seen.players[0].body.heading, friendly ? DIR_RIGHT : DIR_NONE);
        ck_assert_uint_eq(seen.dice.state, 0);
    }
}
END_TEST

START_TEST(after_two_minutes_the_walls_spiral_in_as_forecast)
{
    struct falling_wall walls[MAP_MAX_TILES];

    begin_classic(-1);
    players[0].body.at = players[1].body.at = centre_of(point_at(7, 6));

    int count = spiral_forecast(&drill.world, walls, COUNT(walls));

    ck_assert_int_eq(count, 13 * 11 - 30);
    ck_assert_int_eq(walls[0].tick, 2400);
    drill_run(&drill, 4000);
    ck_assert(drill.world.over);
    for (int i = 0, fallen = 0; i < drill.logged; i++) {
        if (drill.log[i].event.type != EVENT_WALL)
            continue;
        ck_assert_int_eq(drill.log[i].tick, walls[fallen].tick);
        ck_assert(point_equal(drill.log[i].event.at, walls[fallen++].at));
    }
    ck_assert_int_gt(drill_count(&drill, EVENT_WALL), 100);
    ck_assert_int_eq(drill_event(&drill, EVENT_DEATH, 2)->event.by, NOBODY);
}
END_TEST

START_TEST(sudden_death_closes_in_from_the_start_with_warning_and_room_to_run)
{
    struct falling_wall wall;

    begin_classic(MODIFIER_SUDDEN_DEATH);
    spiral_forecast(&drill.world, &wall, 1);
    ck_assert_int_eq(wall.tick, 2 * TICKS_PER_SECOND);
    ck_assert_str_eq(drill_picture(&drill, 15, 2), "############### #.............#");
    drill_run(&drill, wall.tick);
    ck_assert_int_eq(drill_count(&drill, EVENT_WALL), 1);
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
    ck_assert_int_eq(drill.world.width, 11);
    ck_assert_int_eq(drill.world.height, 9);
    for (int y = 0; y < 9; y++)
        for (int x = 0; x < 11; x++)
            ck_assert((tile_block(drill_tile(&drill, x, y)) == BLOCK_WALL) ==
                      (small.grid[y][x] == MAP_WALL));
    assert_point(players[1].home, 9, 7);
}
END_TEST

START_TEST(in_revenge_the_fallen_walk_the_rim_and_lob_one_bomb_at_a_time)
{
    drill_begin(&drill, "classic", "######### #.1.....# #.......# #.......# #...2..3#");
    drill.plan.modifiers = 1 << MODIFIER_REVENGE;
    drill_restart(&drill);
    drill_drop(&drill, 0);
    drill_run(&drill, 41);
    ck_assert_int_eq(players[0].state, PLAYER_GHOST);
    drill_steer(&drill, 0, STEER_HOLD, DIR_RIGHT);
    drill_run(&drill, 11);
    drill_steer(&drill, 0, STEER_HOLD, DIR_DOWN);
    for (int i = 0; i < 41; i++) {
        drill_drop(&drill, 0);
        drill_run(&drill, 1);
    }
    assert_point(player_tile(&players[0]), 4, 0);
    ck_assert_int_eq(drill_count(&drill, EVENT_BOMB), 2);
    ck_assert_int_eq(drill_event(&drill, EVENT_DEATH, 1)->event.by, 0);
    ck_assert_int_eq(drill.world.winners, 0x4);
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
