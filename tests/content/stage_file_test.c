/* Stage files, and the stories that folders of them make. */
#include <stdio.h>
#include <stdlib.h>

#include "base/embedded.h"
#include "base/file.h"
#include "content/catalog_load.h"
#include "content/stage_file.h"
#include "support/arena_fixture.h"
#include "support/files.h"

static struct catalog_stage stage;
static struct error error;

static bool parse(const char *text)
{
    return stage_file_parse(&stage, "a.stage", text, strlen(text), MAP_PLAYABLE, &error);
}

START_TEST(every_shipped_stage_passes_the_checks)
{
    int count = 0;

    for (const struct embedded *file = NULL; (file = embedded_next(file, "stages/")); count++)
        ck_assert_msg(parse(file->text), "%s: %s", file->path, error.text);
    ck_assert_int_gt(count, 0);
}
END_TEST

START_TEST(a_released_stage_is_read)
{
    ck_assert(parse(contents_of(source_path("tests/released/stage-1.stage"))->data));
    ck_assert(stage.quest.monster_count == 4 && stage.quest.monsters[0] == MONSTER_HUNTER);
    assert_point(stage.quest.monster_starts[0], 11, 3);
    ck_assert(stage.quest.crates == 13 && stage.quest.prizes[0] == ITEM_SHIELD);
}
END_TEST

START_TEST(a_stage_is_read_as_people_type_it_and_gets_just_so_many_crates)
{
    struct plan plan = {.player_count = 2};
    struct world world;
    int crates = 0;

    ck_assert_msg(parse("\xef\xbb\xbf  Width=11\r\nHEIGHT = 9\r\n\r\ncrates = 12 ; a dozen\r\n"
                        "Power_Ups = Full Fire\r\nMonsters = 2 CRABS ,hunter,"),
                  "%s", error.text);
    ck_assert(stage.quest.monster_count == 3 && stage.quest.prizes[0] == ITEM_FULL_FIRE);
    plan.map = stage.map;
    plan.objective = stage.objective;
    plan.quest = stage.quest;
    world_begin(&world, &plan);
    for (int i = 0; i < 11 * 9; i++)
        crates += world.tiles[i / 11][i % 11].flags == BLOCK_CRATE;
    ck_assert(world.width == 11 && world.height == 9 && crates == 12);
}
END_TEST

#define ROWS ".......\n.......\n.......\n.......\n"

static const struct {
    const char *text, *message;
} faults[] = {
    {"name = x\nmonstres = crab\n", "a.stage:2: column 1: unknown key 'monstres'"},
    {"\n\nmonsters = crab, dragon\n", "a.stage:3: monsters: unknown monster 'dragon' (valid: "},
    {"monsters = 99999999999999999999 crabs\n",
     "a.stage:1: monsters: there can be no more than 24"},
    {"monsters = -2 crabs\n", "a.stage:1: monsters: unknown monster"},
    {"name = x\n", "a.stage:1: monsters: a stage needs some"},
    {"version = 2\n", "newer boom"},
    {"monsters = crab\nwidth = 7\nheight = 7\ncrates = 99\n", "a.stage:4: crates: there is room"},
    {"monsters = crab\nwidth = 9\n12.....\n" ROWS ".......\n.......\n",
     "a.stage:2: width: the grid"},
    {"monsters = crab\n1......\n" ROWS ".......\n.......\n",
     "a.stage:2: column 1: a stage has two"},
    {"monsters = crab\n12...**\n" ROWS ".......\n.......\n",
     "a.stage:2: column 7: there are more *"},
    {"monsters = crab\n12...XX\n" ROWS ".......\n.......\n", "a.stage:2: column 7: a second exit"},
    {"boss = kraken\n12....X\n" ROWS ".......\n.......\n", "a boss's stage has no exit"},
    {"monsters = crab\n12.....\n" ROWS "#######\n...*...\n", "a.stage:8: column 4: walls cut"},
    {"monsters = crab\n12.....\n" ROWS "#######\n...X...\n", "a.stage:8: column 4: walls cut"},
};

START_TEST(what_is_wrong_is_refused_with_its_line)
{
    ck_assert(!parse(faults[_i].text));
    assert_contains(error.text, faults[_i].message);
}
END_TEST

static void put(const char *path, const char *text)
{
    ck_assert(file_make_parents(path, 0700, &error) &&
              file_write(path, text, strlen(text), &error));
}

START_TEST(own_stages_join_the_story_in_order_and_a_folder_replaces_it)
{
    struct catalog catalog = {0};

    setenv("XDG_DATA_HOME", scratch_folder(), 1);
    put("boom-game/stages/1-2b.stage", "monsters = crab\n");
    put("boom-game/stages/1-1-lights-out.stage", "name = Mine\nmonsters = crab\n");
    ck_assert(catalog_load_shipped(&catalog, &error) && catalog_load_own(&catalog, &error));
    ck_assert(catalog.stage_count == 21 && catalog.story == 0);
    ck_assert_str_eq(catalog.stages[0].map.name, "Mine");
    ck_assert_str_eq(catalog.stages[2].id, "1-2b");
    ck_assert(catalog_load_story(&catalog, "boom-game/stages", &error));
    ck_assert(catalog.stage_count == 2 && catalog.story != 0);
    ck_assert(!catalog_load_story(&catalog, "boom-game", &error));
    assert_contains(error.text, "no file ending in .stage");
    catalog_free(&catalog);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_shipped_stage_passes_the_checks);
    tcase_add_test(tests, a_released_stage_is_read);
    tcase_add_test(tests, a_stage_is_read_as_people_type_it_and_gets_just_so_many_crates);
    tcase_add_loop_test(tests, what_is_wrong_is_refused_with_its_line, 0, COUNT(faults));
    tcase_add_test(tests, own_stages_join_the_story_in_order_and_a_folder_replaces_it);
}
