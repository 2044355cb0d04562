/* Monsters and bosses can be told apart without colour, at every size. */
#include "support/quest_fixture.h"
#include "support/screenshot.h"

static struct arena_fixture fixture;

static uint64_t shape(const struct display_mode *display_case)
{
    return screenshot_shape(
        screenshot_take(&fixture.world, &(struct arena_view){.display = display_case}));
}

START_TEST(no_two_monsters_bosses_or_exits_have_one_shape)
{
    uint64_t shapes[MONSTER_COUNT + BOSS_COUNT + EXIT_STATE_COUNT];
    int count = 0;

    for (int kind = 0; kind < MONSTER_COUNT; kind++) {
        quest_fixture_begin(&fixture, kind, "1.*");
        shapes[count++] = shape(&display_cases[_i]);
    }
    quest_fixture_begin(&fixture, 0, "1..");
    for (int state = EXIT_SHUT; state < EXIT_STATE_COUNT; state++) {
        fixture.world.quest.exit = point_at(2, 0);
        fixture.world.quest.exit_state = state;
        shapes[count++] = shape(&display_cases[_i]);
    }
    fixture.world.quest.exit_state = EXIT_NONE;
    for (int kind = BOSS_NONE; kind < BOSS_COUNT; kind++) {
        boss_begin(&fixture.world, kind, boss_kinds[kind].health);
        shapes[count++] = shape(&display_cases[_i]);
    }
    for (int a = 0; a < count; a++)
        for (int b = 0; b < a; b++)
            ck_assert_msg(shapes[a] != shapes[b], "%d looks like %d", a, b);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, no_two_monsters_bosses_or_exits_have_one_shape, 0,
                        DISPLAY_CASE_COUNT);
}
