/* Lives, the exit and the clock; and what holds for every shipped stage under random play. */
#include "game/arena/closing_walls.h"
#include "game/arena/encoding.h"
#include "game/arena/visibility.h"
#include "support/quest_fixture.h"

static struct arena_fixture fixture;
static struct quest *const quest = &fixture.world.quest;

static void blow_up(int x, int y)
{
    fixture_plant(&fixture, 0, point_at(x, y), 1, 1);
    fixture_run(&fixture, FIRE_TICKS + 1);
}

START_TEST(each_life_begins_at_the_start_with_two_seconds_of_safety)
{
    quest_fixture_begin(&fixture, MONSTER_WANDERER, "1..#*");
    fixture_steer(&fixture, 0, STEER_TURN, DIR_RIGHT);
    fixture_run(&fixture, 20);
    blow_up(2, 0);
    ck_assert_int_eq(quest->lives[0], 2);
    fixture_run(&fixture, RETURN_TICKS - FIRE_TICKS);
    assert_point(player_tile(&fixture.world.players[0]), 0, 0);
    monster_add(&fixture.world, MONSTER_WANDERER, point_at(0, 0))->wait = 200;
    fixture_run(&fixture, 2 * TICKS_PER_SECOND - 1);
    ck_assert_int_eq(quest->lives[0], 2);
    fixture_run(&fixture, 1);
    ck_assert_int_eq(quest->lives[0], 1);
}
END_TEST

START_TEST(the_round_is_lost_with_the_last_life_of_the_last_player)
{
    quest_fixture_begin(&fixture, MONSTER_WANDERER, "1#2#*");
    for (int life = 0; life < 6; life++) {
        ck_assert(!fixture.world.over);
        blow_up(life < 3 ? 0 : 2, 0);
        fixture_run(&fixture, RETURN_TICKS + SAFE_TICKS);
    }
    ck_assert(fixture.world.over && fixture.world.winners == 0);
    ck_assert_int_eq(fixture_count(&fixture, EVENT_RETURN), 4);
}
END_TEST

START_TEST(a_death_costs_gear_but_not_range)
{
    quest_fixture_begin(&fixture, MONSTER_WANDERER, "1fk#*");
    fixture_steer(&fixture, 0, STEER_TURN, DIR_RIGHT);
    fixture_run(&fixture, 20);
    blow_up(2, 0);
    ck_assert(fixture.world.players[0].range == 2 && !fixture.world.players[0].carried[ITEM_KICK]);
}
END_TEST

START_TEST(a_shield_takes_a_monsters_touch)
{
    quest_fixture_begin(&fixture, MONSTER_HUNTER, "1.*");
    fixture.world.players[0].carried[ITEM_SHIELD] = 1;
    fixture_run(&fixture, 25);
    ck_assert(fixture_count(&fixture, EVENT_SHIELD) == 1 && quest->lives[0] == 3);
}
END_TEST

START_TEST(the_exit_stays_shut_until_the_monsters_are_gone)
{
    quest_fixture_begin(&fixture, MONSTER_WANDERER, "1..X#*");
    blow_up(2, 0);
    fixture_steer(&fixture, 0, STEER_TURN, DIR_RIGHT);
    fixture_run(&fixture, 30);
    assert_point(player_tile(&fixture.world.players[0]), 3, 0);
    ck_assert(!fixture.world.over);
    blow_up(5, 0);
    ck_assert(fixture.world.over && fixture.world.winners == 1);
}
END_TEST

START_TEST(the_exit_is_a_secret_until_it_is_uncovered_or_open_or_on_radar)
{
    struct world seen;

    quest_fixture_begin(&fixture, MONSTER_WANDERER, "1..X#*");
    world_visible(&seen, &fixture.world, 1);
    ck_assert(seen.quest.exit_state == EXIT_NONE && seen.quest.exit.x == 0);
    if (_i < 2)
        blow_up(_i ? 2 : 5, 0);
    else
        fixture.world.players[0].carried[ITEM_RADAR] = 1;
    world_visible(&seen, &fixture.world, 1);
    assert_point(seen.quest.exit, 3, 0);
    ck_assert(!fixture.world.over);
}
END_TEST

START_TEST(the_clock_takes_a_life_and_gives_a_minute_and_no_walls_fall)
{
    quest_fixture_begin(&fixture, MONSTER_WANDERER, "1#*");
    fixture_run(&fixture, fixture.world.rules.clock);
    ck_assert_int_eq(fixture_event(&fixture, EVENT_DEATH, 0)->event.kind, CAUSE_TIME);
    ck_assert_int_eq(closing_walls_ticks_left(&fixture.world), OVERTIME_TICKS);
    fixture_run(&fixture, 2 * OVERTIME_TICKS);
    ck_assert(fixture.world.over && fixture_count(&fixture, EVENT_WALL) == 0);
}
END_TEST

static struct plan plan_of(const struct catalog_stage *stage, uint64_t seed)
{
    struct error error;
    struct plan plan = {catalog_find_rules(shipped_catalog(), "league", &error)->rules,
                        stage->map,
                        seed,
                        .player_count = 2,
                        .objective = stage->objective,
                        .quest = stage->quest};

    plan.rules.items = 0;
    plan.quest.kits[0].lives = plan.quest.kits[1].lives = MAX_LIVES;
    return plan;
}

START_TEST(every_stage_hides_its_exit_and_prizes_under_crates_and_starts_in_peace)
{
    for (int i = 0; i < 10 * shipped_catalog()->stage_count; i++) {
        struct plan plan = plan_of(&shipped_catalog()->stages[i / 10], (uint64_t)i);
        int items = 0;

        world_begin(&fixture.world, &plan);
        for (int y = 0; y < plan.map.height; y++)
            for (int x = 0; x < plan.map.width; x++)
                items += fixture_tile(&fixture, x, y)->item && fixture_tile(&fixture, x, y)->flags;
        ck_assert_int_ge(items, plan.quest.prize_count);
        ck_assert(plan.quest.boss || world_tile(&fixture.world, quest->exit)->flags == BLOCK_CRATE);
        for (int m = 0; m < quest->monster_count; m++)
            ck_assert_int_ge(point_distance(tile_of(quest->monsters[m].at), point_at(1, 1)), 6);
    }
}
END_TEST

static void assert_travels(struct world *world)
{
    uint8_t bytes[8192];
    struct wire writer = wire_writer(bytes, sizeof bytes);
    struct world copy;

    world_wire(&writer, world);

    struct wire reader = wire_reader(bytes, writer.at);

    world_wire(&reader, &copy);
    copy.rng = world->rng;
    ck_assert(!writer.failed && wire_done(&reader) && world_hash(&copy) == world_hash(world));
}

START_TEST(swapping_the_seats_changes_nothing_and_every_world_travels_whole)
{
    for (int i = 0; i < shipped_catalog()->stage_count; i++) {
        struct plan plan = plan_of(&shipped_catalog()->stages[i], 7);
        struct rng rng = {(uint64_t)i};
        struct world one, other;

        world_begin(&one, &plan);
        other = one;
        other.players[0] = one.players[1];
        other.players[1] = one.players[0];
        for (int tick = 0; tick < 900; tick++) {
            struct command commands[3];

            for (int p = 0; p < 2; p++)
                commands[p] =
                    (struct command){rng_chance(&rng, 20) ? STEER_TURN : STEER_KEEP,
                                     DIR_UP + rng_below(&rng, 4), .bomb = rng_chance(&rng, 2)};
            commands[2] = commands[0];
            world_step(&one, commands, NULL);
            world_step(&other, commands + 1, NULL);
            if (tick % 10 == 0)
                assert_travels(&one);
        }
        ck_assert(one.rng.state == other.rng.state && one.quest.score == other.quest.score);
        ck_assert(one.quest.lives[0] == other.quest.lives[1] &&
                  point_equal(one.players[0].body.at, other.players[1].body.at));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_life_begins_at_the_start_with_two_seconds_of_safety);
    tcase_add_test(tests, the_round_is_lost_with_the_last_life_of_the_last_player);
    tcase_add_test(tests, a_death_costs_gear_but_not_range);
    tcase_add_test(tests, a_shield_takes_a_monsters_touch);
    tcase_add_test(tests, the_exit_stays_shut_until_the_monsters_are_gone);
    tcase_add_loop_test(tests, the_exit_is_a_secret_until_it_is_uncovered_or_open_or_on_radar, 0,
                        3);
    tcase_add_test(tests, the_clock_takes_a_life_and_gives_a_minute_and_no_walls_fall);
    tcase_add_test(tests, every_stage_hides_its_exit_and_prizes_under_crates_and_starts_in_peace);
    tcase_add_test(tests, swapping_the_seats_changes_nothing_and_every_world_travels_whole);
}
