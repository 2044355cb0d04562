/* Crown and Paint. */
#include "game/arena/closing_walls.h"
#include "game/arena/visibility.h"
#include "support/arena_fixture.h"

static struct arena_fixture fixture;
static struct world *const world = &fixture.world;
static struct player *const players = fixture.world.players;

static void begin(enum objective objective, const char *rules, const char *picture)
{
    fixture_begin(&fixture, rules, picture);
    fixture.plan.objective = objective;
    fixture_restart(&fixture);
}

static void put(int player, int x, int y)
{
    players[player].body.at = centre_of(point_at(x, y));
}

/* The first player has just taken the crown, in the middle of an open arena. */
static void begin_crowned(const char *rules)
{
    begin(OBJECTIVE_CROWN, rules, "1.....3 ....... ....... ...+... ....... ....... 4.....2");
    put(0, 3, 3);
    fixture_run(&fixture, 1);
    ck_assert_int_eq(contest_wearer(world), 0);
}

static void burn(int owner, int x, int y, int range)
{
    fixture_plant(&fixture, owner, point_at(x, y), range, 1);
    fixture_run(&fixture, 1);
}

START_TEST(the_crown_begins_on_open_floor_as_near_the_middle_as_can_be_reached)
{
    begin(OBJECTIVE_CROWN, "classic", "1.....2 ###+### ###+### ##.#.## ###.###");
    assert_point(world->contest.crown, 3, 2);
    ck_assert(contest_crown_is_loose(world) && tile_is_bare(fixture_tile(&fixture, 3, 2)));
}
END_TEST

START_TEST(thirty_seconds_of_the_crown_win)
{
    begin_crowned("classic");
    fixture_run(&fixture, 700);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_END, NOBODY)->tick, 1 + 30 * TICKS_PER_SECOND);
    ck_assert_uint_eq(world->winners, 1);
}
END_TEST

START_TEST(teammates_add_up_their_time)
{
    begin_crowned("classic");
    players[2].team = players[0].team;
    world->contest.scores[2] = CROWN_TICKS - 10;
    fixture_run(&fixture, 10);
    ck_assert_uint_eq(world->winners, 1 | 4);
}
END_TEST

START_TEST(its_wearer_is_slower_and_cannot_hide)
{
    struct world seen;

    begin_crowned("classic");
    ck_assert_int_eq(player_speed(&players[0]), 4);
    world->tiles[3][3].flags = BLOCK_BUSH;
    world_visible(&seen, world, 1U << 1);
    ck_assert_int_eq(seen.players[0].state, PLAYER_ALIVE);
}
END_TEST

START_TEST(its_wearer_drops_it_when_killed_trapped_or_shielded)
{
    begin_crowned(_i == 1 ? "bubble" : "classic");
    players[0].carried[ITEM_SHIELD] = _i == 2;
    put(0, 2, 1);
    burn(1, 3, 1, 1);
    fixture_run(&fixture, GRACE_TICKS - 1);
    ck_assert(contest_crown_is_loose(world));
    assert_point(world->contest.crown, 2, 1);
}
END_TEST

START_TEST(opponents_who_share_its_tile_both_go_without)
{
    begin(OBJECTIVE_CROWN, "classic", "1.....2 ....... ....... .......");
    put(0, 3, 3);
    put(1, 3, 3);
    fixture_run(&fixture, 5);
    ck_assert(contest_crown_is_loose(world));
    put(0, 2, 3);
    fixture_run(&fixture, 1);
    ck_assert_int_eq(contest_wearer(world), 1);
}
END_TEST

START_TEST(the_fallen_return_after_three_seconds_without_what_they_scattered)
{
    begin(OBJECTIVE_CROWN + _i / 2, "classic", "1b....2 ....... ....... .......");
    world->rules.scatter = _i % 2;
    put(0, 1, 0);
    burn(1, 2, 0, 1);
    fixture_run(&fixture, 100);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_RETURN, 0)->tick, 1 + 3 * TICKS_PER_SECOND);
    assert_point(player_tile(&players[0]), 0, 0);
    ck_assert_int_eq(players[0].bombs, _i % 2 ? 1 : 2);
    ck_assert(!world->over);
}
END_TEST

START_TEST(fire_paints_the_floor_and_later_fire_paints_it_over)
{
    begin(OBJECTIVE_PAINT, "classic", "....+.. ####### 1.....2");
    burn(0, 1, 0, 8);
    ck_assert_int_eq(contest_score(world, 0), 5);
    fixture_run(&fixture, FIRE_TICKS);
    burn(1, 5, 0, 1);
    ck_assert_int_eq(contest_score(world, 0), 4);
    ck_assert_int_eq(contest_score(world, 1), 3);
    ck_assert_int_eq(contest_painter(world, point_at(4, 0)), 1);
    ck_assert_int_eq(contest_painter(world, point_at(4, 1)), NOBODY);
}
END_TEST

START_TEST(in_a_chain_the_oldest_bomb_paints_what_they_share)
{
    begin(OBJECTIVE_PAINT, "classic", "....... ####### 1.....2");
    fixture_plant(&fixture, 1, point_at(3, 0), 1, 100);
    fixture_run(&fixture, 1);
    burn(0, 2, 0, 1);
    ck_assert_int_eq(contest_score(world, 1), 3);
    ck_assert_int_eq(contest_score(world, 0), 1);
}
END_TEST

START_TEST(when_the_clock_ends_the_highest_score_wins_and_a_tie_is_a_draw)
{
    begin(OBJECTIVE_PAINT, "classic", "...#... ####### 1..3..2");
    burn(0, 1, 0, 1);
    burn(1, 5 + _i, 0, 1);
    fixture_run(&fixture, world->rules.clock);
    ck_assert_int_eq(world->tick, world->rules.clock);
    ck_assert_uint_eq(world->winners, _i);
    ck_assert_int_eq(fixture_count(&fixture, EVENT_WALL), 0);
}
END_TEST

START_TEST(sudden_death_halves_the_clock)
{
    begin(OBJECTIVE_PAINT, "classic", "1.....2");
    fixture.plan.modifiers = 1 << MODIFIER_SUDDEN_DEATH;
    fixture_restart(&fixture);
    ck_assert_int_eq(closing_walls_ticks_left(world), 60 * TICKS_PER_SECOND);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_crown_begins_on_open_floor_as_near_the_middle_as_can_be_reached);
    tcase_add_test(tests, thirty_seconds_of_the_crown_win);
    tcase_add_test(tests, teammates_add_up_their_time);
    tcase_add_test(tests, its_wearer_is_slower_and_cannot_hide);
    tcase_add_loop_test(tests, its_wearer_drops_it_when_killed_trapped_or_shielded, 0, 3);
    tcase_add_test(tests, opponents_who_share_its_tile_both_go_without);
    tcase_add_loop_test(tests, the_fallen_return_after_three_seconds_without_what_they_scattered, 0,
                        4);
    tcase_add_test(tests, fire_paints_the_floor_and_later_fire_paints_it_over);
    tcase_add_test(tests, in_a_chain_the_oldest_bomb_paints_what_they_share);
    tcase_add_loop_test(tests, when_the_clock_ends_the_highest_score_wins_and_a_tie_is_a_draw, 0,
                        2);
    tcase_add_test(tests, sudden_death_halves_the_clock);
}
