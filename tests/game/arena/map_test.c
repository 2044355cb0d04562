#include "game/arena/map_check.h"
#include "support/arena_fixture.h"

static struct arena_fixture fixture;

static const struct map *shipped(const char *id)
{
    struct error error;

    return &catalog_find_map(shipped_catalog(), id, &error)->map;
}

static void begin_classic(uint64_t seed)
{
    fixture_begin(&fixture, "classic", "1234");
    fixture.plan.map = *shipped("classic");
    fixture.plan.seed = seed;
    fixture_restart(&fixture);
}

START_TEST(the_classic_layout_has_a_border_and_pillars_on_even_rows_and_columns)
{
    struct map generated;

    begin_classic(1);
    ck_assert_int_eq(fixture.world.width, 15);
    ck_assert_int_eq(fixture.world.height, 13);
    for (int y = 0; y < 13; y++)
        for (int x = 0; x < 15; x++)
            ck_assert((tile_block(fixture_tile(&fixture, x, y)) == BLOCK_WALL) ==
                      (x % 14 == 0 || y % 12 == 0 || (x % 2 == 0 && y % 2 == 0)));
    map_generate(&generated, 15, 13);
    ck_assert_mem_eq(generated.grid, fixture.plan.map.grid, sizeof generated.grid);
}
END_TEST

START_TEST(every_seed_gives_the_same_number_of_crates_and_safe_corners)
{
    int crates = 0;
    int items = 0;

    begin_classic(_i);
    for (int y = 0; y < 13; y++) {
        for (int x = 0; x < 15; x++) {
            crates += tile_block(fixture_tile(&fixture, x, y)) == BLOCK_CRATE;
            items += fixture_tile(&fixture, x, y)->item != ITEM_NONE;
        }
    }
    ck_assert_int_eq(crates, 71);
    ck_assert_int_eq(items, 32);
    for (int i = 0; i < 4; i++) {
        struct point home = fixture.world.players[i].home;

        ck_assert((home.x == 1 || home.x == 13) && (home.y == 1 || home.y == 11));
        for (int dir = DIR_NONE; dir < DIR_COUNT; dir++)
            ck_assert_int_ne(tile_block(world_tile(&fixture.world, point_move(home, dir, 1))),
                             BLOCK_CRATE);
    }
}
END_TEST

START_TEST(another_seed_gives_other_crates)
{
    begin_classic(1);

    struct world first = fixture.world;

    begin_classic(2);
    ck_assert_mem_ne(first.tiles, fixture.world.tiles, sizeof first.tiles);
}
END_TEST

START_TEST(every_shipped_map_is_playable_at_any_range_and_when_small)
{
    const struct catalog *catalog = shipped_catalog();
    int by_starts[MAX_PLAYERS + 1] = {0};

    for (int i = 0; i < catalog->map_count; i++) {
        struct map map = catalog->maps[i].map;
        struct map_fault fault = {.what = ""};

        by_starts[map_starts(&map)]++;
        ck_assert_msg(map_check_form(&map, &fault) && map_check_play(&map, MAX_RANGE, &fault),
                      "%s: %s", map.name, fault.what);
        map_shrink(&map);
        ck_assert_msg(map.width < catalog->maps[i].map.width, "%s does not shrink", map.name);
    }
    ck_assert_int_ge(catalog->map_count, 12);
    ck_assert(by_starts[2] > 0 && by_starts[4] > 0 && by_starts[8] > 0);
}
END_TEST

static const struct {
    const char *picture, *what;
    int x, y;
} faults[] = {
    {"1.+.2.. #####.", "cannot survive", 0, 0},
    {"1..2+ .#?#+", NULL, 0, 0},
    {"1?.2.. ?###.", "cannot survive", 0, 0},
    {"1.#2. .##.#", "never meet", 3, 0},
    {"1o#2o .##.#", NULL, 0, 0},
    {"1. .#", "two starts", 0, 0},
    {"1.3", "lower number", 2, 0},
    {"1.2.1", "another start", 4, 0},
    {"12o", "partner", 2, 0},
    {"...", "no start", 0, 0},
};

START_TEST(an_unplayable_map_is_told_with_its_place)
{
    struct map map;
    struct map_fault fault;

    fixture_draw_map(&map, faults[_i].picture);
    ck_assert_int_eq(map_check_form(&map, &fault) && map_check_play(&map, 1, &fault),
                     !faults[_i].what);
    if (faults[_i].what) {
        assert_contains(fault.what, faults[_i].what);
        assert_point(fault.at, faults[_i].x, faults[_i].y);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_classic_layout_has_a_border_and_pillars_on_even_rows_and_columns);
    tcase_add_loop_test(tests, every_seed_gives_the_same_number_of_crates_and_safe_corners, 0, 20);
    tcase_add_test(tests, another_seed_gives_other_crates);
    tcase_add_test(tests, every_shipped_map_is_playable_at_any_range_and_when_small);
    tcase_add_loop_test(tests, an_unplayable_map_is_told_with_its_place, 0, COUNT(faults));
}
