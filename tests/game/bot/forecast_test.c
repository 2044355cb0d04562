#include "game/bot/reach.h"
#include "support/arena_fixture.h"
#include "support/bot_match.h"

static struct drill drill;
static struct layout layout;
static struct forecast forecast;
static struct flood flood;

static void look_at(const struct world *world)
{
    layout_read(&layout, world);
    forecast_make(&forecast, &layout);
    flood_begin(&flood, &forecast, runner_of(&world->players[0]));
}

static struct tileset burning(const struct world *world)
{
    struct tileset tiles = {0};

    for (int y = 0; y < world->height; y++)
        for (int x = 0; x < world->width; x++)
            if (world->tiles[y][x].flags & TILE_FIRE)
                tileset_add(&tiles, point_at(x, y));
    return tiles;
}

/* Plays on with nobody on the floor. Returns how many ticks had fire in them. */
static int assert_comes_true(struct world world)
{
    struct command commands[MAX_PLAYERS] = {0};
    int fiery = 0;

    for (int i = 0; i < world.player_count; i++)
        world.players[i].state = PLAYER_DEAD;
    look_at(&world);
    for (int time = 1; time <= forecast.last + 1; time++) {
        struct tileset expected = forecast_at(&forecast, time)->deadly;

        world_step(&world, commands, NULL);

        struct tileset fire = burning(&world);

        if (memcmp(&fire, &expected, sizeof fire) != 0)
            ck_abort_msg("the forecast is wrong about tick %d, %d ahead", world.tick, time);
        fiery += !tileset_is_empty(fire);
    }
    return fiery;
}

static const struct {
    const char *rules, *map;
} arenas[] = {
    {"classic", "classic"}, {"league", "foundry"}, {"bubble", "hedges"}, {"classic", "rink"}};

START_TEST(a_forecast_is_what_the_simulation_then_does)
{
    static struct spar spar;
    int fiery = 0;

    spar_plan(&spar, arenas[_i].rules, arenas[_i].map, "normal,normal");
    spar.plan.rules.bombs = spar.plan.rules.range = 4;
    spar.plan.rules.weights[ITEM_KICK] = MAX_WEIGHT;
    for (int seed = 0; seed < 3; seed++) {
        spar_begin(&spar, seed);
        while (spar_step(&spar) && spar.world.tick < 1000)
            if (spar.world.tick % 7 == 0)
                fiery += assert_comes_true(spar.world);
    }
    ck_assert_int_gt(fiery, 1000);
}
END_TEST

START_TEST(a_set_does_not_wrap_round_the_edges)
{
    for (int y = 0; y < MAP_MAX_HEIGHT; y++) {
        for (int x = 0; x < MAP_MAX_WIDTH; x++) {
            struct tileset around = tileset_neighbours(tileset_of(point_at(x, y)));
            int edges = (x == 0) + (y == 0) + (x == MAP_MAX_WIDTH - 1) + (y == MAP_MAX_HEIGHT - 1);

            ck_assert_int_eq(tileset_count(around), 4 - edges);
            for (struct point next; tileset_take(&around, &next);)
                ck_assert_int_eq(point_distance(next, point_at(x, y)), 1);
        }
    }
}
END_TEST

START_TEST(a_flood_is_never_faster_than_a_character)
{
    drill_begin(&drill, "classic", "1........");
    drill.world.players[0].speed = _i;
    look_at(&drill.world);
    drill_steer(&drill, 0, STEER_TURN, DIR_RIGHT);
    drill_run(&drill, flood_arrival(&flood, point_at(8, 0)));
    assert_point(drill.world.players[0].body.at, 8 * SUBCELLS + 1, 1);
}
END_TEST

START_TEST(a_flood_knows_the_last_tick_for_getting_away)
{
    drill_begin(&drill, "classic", ".1. ##.");
    drill_plant(&drill, 0, point_at(0, 0), 2, _i);
    look_at(&drill.world);

    bool foreseen = flood_death(&flood) == FLOOD_NEVER;

    drill_steer(&drill, 0, STEER_STEP, DIR_RIGHT);
    drill_run(&drill, 6);
    drill_steer(&drill, 0, STEER_STEP, DIR_DOWN);
    drill_run(&drill, 20);
    ck_assert_int_eq(foreseen, drill.world.players[0].state == PLAYER_ALIVE);
    ck_assert_int_eq(foreseen, _i >= 9);
}
END_TEST

START_TEST(a_flood_skids_on_ice_and_jumps_through_portals)
{
    drill_begin(&drill, "classic", "1iii.o #.#### ###### .o....");
    look_at(&drill.world);
    ck_assert_int_eq(flood_arrival(&flood, point_at(1, 1)), FLOOD_NEVER);
    ck_assert_int_eq(flood_arrival(&flood, point_at(4, 0)), 4 * 6);
    ck_assert_int_eq(flood_arrival(&flood, point_at(0, 3)), 6 * 6);
}
END_TEST

START_TEST(territory_ends_where_a_rival_could_get_first)
{
    struct flood rival;

    drill_begin(&drill, "classic", "..1....2..");
    look_at(&drill.world);
    flood_begin(&rival, &forecast, runner_of(&drill.world.players[1]));
    ck_assert_int_eq(tileset_count(flood_territory(flood.runner, &rival, 60)), 5);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_forecast_is_what_the_simulation_then_does, 0, COUNT(arenas));
    tcase_add_test(tests, a_set_does_not_wrap_round_the_edges);
    tcase_add_loop_test(tests, a_flood_is_never_faster_than_a_character, 1, MAX_SPEED + 1);
    tcase_add_loop_test(tests, a_flood_knows_the_last_tick_for_getting_away, 7, 12);
    tcase_add_test(tests, a_flood_skids_on_ice_and_jumps_through_portals);
    tcase_add_test(tests, territory_ends_where_a_rival_could_get_first);
}
