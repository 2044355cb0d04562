/* Monsters and bosses can be told apart without colour, at every size. */
#include "support/quest_fixture.h"
#include "support/screenshot.h"

static struct drill drill;

static uint64_t shape(const struct rung *rung)
{
    return photo_shape(
        photo_take(&drill.world, &(struct arena_view){&rung->look, .scale = rung->scale}));
}

START_TEST(no_two_monsters_bosses_or_exits_have_one_shape)
{
    uint64_t shapes[MONSTER_COUNT + BOSS_COUNT + EXIT_STATE_COUNT];
    int count = 0;

    for (int kind = 0; kind < MONSTER_COUNT; kind++) {
        quest_drill_begin(&drill, kind, "1.*");
        shapes[count++] = shape(&rungs[_i]);
    }
    quest_drill_begin(&drill, 0, "1..");
    for (int state = EXIT_SHUT; state < EXIT_STATE_COUNT; state++) {
        drill.world.quest.exit = point_at(2, 0);
        drill.world.quest.exit_state = state;
        shapes[count++] = shape(&rungs[_i]);
    }
    drill.world.quest.exit_state = EXIT_NONE;
    for (int kind = BOSS_NONE; kind < BOSS_COUNT; kind++) {
        boss_begin(&drill.world, kind, boss_kinds[kind].health);
        shapes[count++] = shape(&rungs[_i]);
    }
    for (int a = 0; a < count; a++)
        for (int b = 0; b < a; b++)
            ck_assert_msg(shapes[a] != shapes[b], "%d looks like %d", a, b);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, no_two_monsters_bosses_or_exits_have_one_shape, 0, RUNG_COUNT);
}
