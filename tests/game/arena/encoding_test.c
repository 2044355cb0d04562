#include "game/arena/encoding.h"

#include "support/quest_fixture.h"

/* Where a plan says how many kinds of item its writer knew. Their weights follow. */
enum { ITEM_COUNT_AT = 12, LAST_WEIGHT_AT = ITEM_COUNT_AT + ITEM_COUNT - 1 };

/* Rewrites a lone player's quest as it was written before the last power-up was added. */
static size_t forget_last_item(uint8_t *bytes, size_t size)
{
    ck_assert_int_eq(bytes[ITEM_COUNT_AT], ITEM_COUNT);
    bytes[ITEM_COUNT_AT]--;
    memmove(bytes + LAST_WEIGHT_AT, bytes + LAST_WEIGHT_AT + 1, size - LAST_WEIGHT_AT - 1);
    return size - 2; /* that weight, and the end of the kit */
}

START_TEST(a_quest_from_before_a_power_up_was_added_still_reads)
{
    static struct arena_fixture fixture;
    struct plan read;
    uint8_t bytes[4096];
    struct wire wire = wire_writer(bytes, sizeof bytes);

    quest_fixture_begin(&fixture, MONSTER_HUNTER, "####### #1...*#");
    fixture.plan.rules.weights[ITEM_COUNT - 1] = 1;
    fixture.plan.quest.kits[0].carried[ITEM_KICK] = 1;
    plan_wire(&wire, &fixture.plan);
    ck_assert(wire_done(&wire));

    wire = wire_reader(bytes, forget_last_item(bytes, wire.at));
    plan_wire(&wire, &read);
    ck_assert(wire_done(&wire));
    ck_assert_int_eq(read.rules.weights[ITEM_COUNT - 1], 0);
    ck_assert_int_eq(read.quest.kits[0].carried[ITEM_KICK], 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_quest_from_before_a_power_up_was_added_still_reads);
}
