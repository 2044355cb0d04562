#include "game/bot/reach.h"
#include "support/arena_fixture.h"
#include "support/bot_match.h"

static struct arena_fixture fixture;
static struct bitboards bitboards;
static struct forecast forecast;
static struct reach reach;

static void forecast_world(const struct world *world)
{
    bitboards_read(&bitboards, world);
    forecast_make(&forecast, &bitboards);
    reach_begin(&reach, &forecast, mover_of(&world->players[0]));
}

static struct tile_set burning(const struct world *world)
{
    struct tile_set tiles = {0};

    for (int y = 0; y < world->height; y++)
        for (int x = 0; x < world->width; x++)
            if (world->tiles[y][x].flags & TILE_FIRE)
                tile_set_add(&tiles, point_at(x, y));
    return tiles;
}

/* Plays on with nobody on the floor. Returns how many ticks had fire in them. */
static int assert_comes_true(struct world world)
{
    struct command commands[MAX_PLAYERS] = {0};
    int fiery = 0;

    for (int i = 0; i < world.player_count; i++)
        world.players[i].state = PLAYER_DEAD;
    forecast_world(&world);
    for (int time = 1; time <= forecast.last + 1; time++) {
        struct tile_set expected = forecast_at(&forecast, time)->deadly;

        world_step(&world, commands, NULL);

        struct tile_set fire = burning(&world);

        if (memcmp(&fire, &expected, sizeof fire) != 0)
            ck_abort_msg("the forecast is wrong about tick %d, %d ahead", world.tick, time);
        fiery += !tile_set_is_empty(fire);
    }
    return fiery;
}

static const struct {
    const char *rules, *map;
} arenas[] = {{"classic", "classic"}, {"league", "foundry"}, {"bubble", "hedges"},
              {"classic", "rink"},    {"party", "pinball"},  {"party", "volley"},
              {"party", "foundry"}};

START_TEST(a_forecast_is_what_the_simulation_then_does)
{
    static struct bot_match match;
    int fiery = 0;

    bot_match_plan(&match, arenas[_i].rules, arenas[_i].map, "normal,normal");
    match.plan.rules.bombs = match.plan.rules.range = 4;
    match.plan.rules.weights[ITEM_KICK] = MAX_WEIGHT;
    for (int seed = 0; seed < 3; seed++) {
        bot_match_begin(&match, seed);
        while (bot_match_step(&match) && match.world.tick < 1000)
            if (match.world.tick % 7 == 0)
                fiery += assert_comes_true(match.world);
    }
    ck_assert_int_gt(fiery, 1000);
}
END_TEST

START_TEST(a_set_does_not_wrap_round_the_edges)
{
    for (int y = 0; y < MAP_MAX_HEIGHT; y++) {
        for (int x = 0; x < MAP_MAX_WIDTH; x++) {
            struct tile_set around = tile_set_neighbours(tile_set_of(point_at(x, y)));
            int edges = (x == 0) + (y == 0) + (x == MAP_MAX_WIDTH - 1) + (y == MAP_MAX_HEIGHT - 1);

            ck_assert_int_eq(tile_set_count(around), 4 - edges);
            for (struct point next; tile_set_take(&around, &next);)
                ck_assert_int_eq(point_distance(next, point_at(x, y)), 1);
        }
    }
}
END_TEST

START_TEST(reach_is_never_faster_than_a_character)
{
    fixture_begin(&fixture, "classic", "1........");
    fixture.world.players[0].speed = _i;
    forecast_world(&fixture.world);
    fixture_steer(&fixture, 0, STEER_TURN, DIR_RIGHT);
    fixture_run(&fixture, reach_arrival(&reach, point_at(8, 0)));
    assert_point(fixture.world.players[0].body.at, 8 * SUBCELLS + 1, 1);
}
END_TEST

START_TEST(reach_knows_the_last_tick_for_getting_away)
{
    fixture_begin(&fixture, "classic", ".1. ##.");
    fixture_plant(&fixture, 0, point_at(0, 0), 2, _i);
    forecast_world(&fixture.world);

    bool foreseen = reach_death(&reach) == REACH_NEVER;

    fixture_steer(&fixture, 0, STEER_STEP, DIR_RIGHT);
    fixture_run(&fixture, 6);
    fixture_steer(&fixture, 0, STEER_STEP, DIR_DOWN);
    fixture_run(&fixture, 20);
    ck_assert_int_eq(foreseen, fixture.world.players[0].state == PLAYER_ALIVE);
    ck_assert_int_eq(foreseen, _i >= 9);
}
END_TEST

START_TEST(reach_skids_on_ice_and_jumps_through_portals)
{
    fixture_begin(&fixture, "classic", "1iii.o #.#### ###### .o....");
    forecast_world(&fixture.world);
    ck_assert_int_eq(reach_arrival(&reach, point_at(1, 1)), REACH_NEVER);
    ck_assert_int_eq(reach_arrival(&reach, point_at(4, 0)), 4 * 6);
    ck_assert_int_eq(reach_arrival(&reach, point_at(0, 3)), 6 * 6);
}
END_TEST

START_TEST(reach_comes_down_from_a_spring_when_a_character_does)
{
    fixture_begin(&fixture, "party", "1%##...");
    forecast_world(&fixture.world);
    fixture_steer(&fixture, 0, STEER_STEP, DIR_RIGHT);
    fixture_run(&fixture, reach_arrival(&reach, point_at(4, 0)) - 1);
    ck_assert(!player_is_afoot(&fixture.world.players[0]));
    fixture_run(&fixture, 1);
    ck_assert(player_is_afoot(&fixture.world.players[0]));
    ck_assert_int_eq(reach_arrival(&reach, point_at(1, 0)), REACH_NEVER);
}
END_TEST

START_TEST(territory_ends_where_a_rival_could_get_first)
{
    struct reach rival;

    fixture_begin(&fixture, "classic", "..1....2..");
    forecast_world(&fixture.world);
    reach_begin(&rival, &forecast, mover_of(&fixture.world.players[1]));
    ck_assert_int_eq(tile_set_count(reach_territory(reach.mover, &rival, 60)), 5);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_forecast_is_what_the_simulation_then_does, 0, COUNT(arenas));
    tcase_add_test(tests, a_set_does_not_wrap_round_the_edges);
    tcase_add_loop_test(tests, reach_is_never_faster_than_a_character, 1, MAX_SPEED + 1);
    tcase_add_loop_test(tests, reach_knows_the_last_tick_for_getting_away, 7, 12);
    tcase_add_test(tests, reach_skids_on_ice_and_jumps_through_portals);
    tcase_add_test(tests, reach_comes_down_from_a_spring_when_a_character_does);
    tcase_add_test(tests, territory_ends_where_a_rival_could_get_first);
}
