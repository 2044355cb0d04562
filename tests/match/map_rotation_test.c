#include "match/map_rotation.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/file.h"
#include "match/session.h"
#include "support/suite.h"

static struct catalog catalog;
static struct session session;
static struct setup setup;
static struct error error;

static void begin(void)
{
    ck_assert(catalog_load_shipped(&catalog, &error));
    setup_default(&setup, MODE_BATTLE);
}

static void end(void)
{
    session_free(&session);
    catalog_free(&catalog);
}

static void start(const char *word)
{
    ck_assert_int_eq(rotation_pick_map(&catalog, word, true, setup.map, &error), PICK_OK);
    ck_assert_msg(session_start(&session, &setup, &catalog, &error), "%s", error.text);
}

static void finish_round(void)
{
    struct session_input input = {0};

    for (int i = 0; i < MAX_PLAYERS; i++)
        input.commands[i].arena.bomb = true;
    while (!session_tick(&session, &input))
        continue;
}

static int count_maps_for(int seats)
{
    int count = 0;

    for (int i = 0; i < catalog.map_count; i++)
        count += map_starts(&catalog.maps[i].map) >= seats;
    return count;
}

START_TEST(rotate_begins_with_the_usual_map_and_plays_each_that_has_room_once)
{
    int count = count_maps_for(setup.seats);

    start("Rotate");
    ck_assert_str_eq(session.state.title, "Classic");
    for (int round = 1; round <= count; round++) {
        const struct catalog_map *map = setup_round_map(&setup, &catalog, round);

        ck_assert_int_ge(map_starts(&map->map), setup.seats);
        ck_assert_ptr_eq(map, setup_round_map(&setup, &catalog, round + 3 * count));
        for (int earlier = 1; earlier < round; earlier++)
            ck_assert_ptr_ne(map, setup_round_map(&setup, &catalog, earlier));
    }
}
END_TEST

START_TEST(random_reaches_every_map_and_none_twice_running)
{
    const struct catalog_map *last = NULL;
    uint64_t seen = 0;

    start("random");
    for (int round = 1; round <= 400; round++) {
        const struct catalog_map *map = setup_round_map(&setup, &catalog, round);

        ck_assert(map != last && map_starts(&map->map) >= setup.seats);
        seen |= 1ULL << (map - catalog.maps);
        last = map;
    }
    ck_assert_int_eq(__builtin_popcountll(seen), count_maps_for(setup.seats));
}
END_TEST

START_TEST(the_map_named_after_a_round_is_the_one_played_next)
{
    static const char *const words[] = {"random", "rotate", "classic"};

    start(words[_i]);
    finish_round();
    if (!rotation_of(&catalog, setup.map)) {
        ck_assert_str_eq(session.state.next_title, "");
        session_step_map(&session);
    }

    const struct session_state finished = session.state;

    session_proceed(&session);
    ck_assert_str_ne(session.state.title, finished.title);
    ck_assert_str_eq(session.state.title, finished.next_title);
    ck_assert_str_eq(session.state.next_title, "");
}
END_TEST

START_TEST(a_map_of_that_name_wins)
{
    struct catalog_map own = {"random", .map = catalog_find_map(&catalog, "oasis", &error)->map};

    ck_assert(catalog_add_map(&catalog, &own, &error));
    start("random");
    finish_round();
    session_proceed(&session);
    ck_assert_str_eq(session.state.title, "Oasis");
}
END_TEST

START_TEST(an_uploaded_map_never_comes_up)
{
    struct catalog_map upload = {"mine", catalog.maps[0].map, true};

    ck_assert(catalog_add_map(&catalog, &upload, &error));
    for (int i = 1; i < 10 * catalog.map_count; i++) {
        ck_assert_str_ne(rotation_step(&catalog, catalog.maps, 2, i)->id, "mine");
        ck_assert_str_ne(rotation_draw(&catalog, catalog.maps, 2, 1, i)->id, "mine");
    }
}
END_TEST

/* A loop of links stands in for a lack of permission, which root never has. */
START_TEST(a_folder_that_cannot_be_searched_does_not_hide_a_rotation)
{
    char home[FILE_PATH_SIZE];

    ck_assert(getcwd(home, sizeof home) && setenv("XDG_DATA_HOME", home, 1) == 0);
    ck_assert(symlink("boom-game", "boom-game") == 0 && symlink("rotate", "rotate") == 0);
    ck_assert_int_eq(rotation_pick_map(&catalog, "rotate", true, setup.map, &error), PICK_OK);
}
END_TEST

START_TEST(a_hunt_refuses_a_rotation)
{
    setup_default(&setup, MODE_HUNT);
    strcpy(setup.map, "rotate");
    ck_assert(!setup_check(&setup, &catalog, &error));
    assert_contains(error.text, "hunt cannot change its map");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, begin, end);
    tcase_add_test(tests, rotate_begins_with_the_usual_map_and_plays_each_that_has_room_once);
    tcase_add_test(tests, random_reaches_every_map_and_none_twice_running);
    tcase_add_loop_test(tests, the_map_named_after_a_round_is_the_one_played_next, 0, 3);
    tcase_add_test(tests, a_map_of_that_name_wins);
    tcase_add_test(tests, an_uploaded_map_never_comes_up);
    tcase_add_test(tests, a_folder_that_cannot_be_searched_does_not_hide_a_rotation);
    tcase_add_test(tests, a_hunt_refuses_a_rotation);
}
