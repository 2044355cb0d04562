#include "game/arena/encoding.h"

#include "support/quest_fixture.h"

static struct arena_fixture fixture;
static struct plan decoded;
static uint8_t bytes[4096];

static size_t encode(void)
{
    struct wire wire = wire_writer(bytes, sizeof bytes);

    plan_wire(&wire, &fixture.plan);
    ck_assert(wire_done(&wire));
    return wire.at;
}

static struct wire decode(size_t size)
{
    struct wire wire = wire_reader(bytes, size);

    plan_wire(&wire, &decoded);
    return wire;
}

START_TEST(a_power_up_that_is_not_in_play_takes_no_bytes)
{
    quest_fixture_begin(&fixture, MONSTER_HUNTER, "####### #1...*#");
    fixture.plan.rules.weights[ITEM_COUNT - 1] = 1;
    fixture.plan.quest.kits[0].carried[ITEM_KICK] = 1;

    size_t with = encode();

    fixture.plan.rules.weights[ITEM_COUNT - 1] = 0;

    struct wire wire = decode(encode());

    ck_assert(wire_done(&wire));
    ck_assert_uint_eq(wire.size, with - 5);
    ck_assert_int_eq(decoded.rules.weights[ITEM_COUNT - 1], 0);
    ck_assert_int_eq(decoded.quest.kits[0].carried[ITEM_KICK], 1);
}
END_TEST

/* Where the plan's bytes first differ from `before`. */
static size_t first_change(const uint8_t *before)
{
    size_t size = encode();
    size_t at = 0;

    while (at < size && bytes[at] == before[at])
        at++;
    ck_assert_uint_lt(at, size);
    return at;
}

/* Changes one field to find its byte, and then puts there what a later version might. */
START_TEST(what_a_later_version_adds_is_refused_as_unknown)
{
    struct plan *plan = &fixture.plan;
    int *fields[] = {&plan->rules.curses, &plan->rules.weights[ITEM_COUNT - 1], &plan->modifiers,
                     &plan->objective, &plan->map.theme};
    uint8_t before[sizeof bytes];

    quest_fixture_begin(&fixture, MONSTER_HUNTER, "####### #1...*#");
    *fields[_i] = 0;
    encode();
    memcpy(before, bytes, sizeof bytes);
    *fields[_i] = 2;

    size_t at = first_change(before);
    size_t size = encode();

    ck_assert(!decode(size).failed);
    bytes[fields[_i] == &plan->modifiers ? at - 3 : at] = 0x7f;
    ck_assert(decode(size).unknown);
}
END_TEST

START_TEST(a_skull_gives_only_the_curses_that_the_rules_name)
{
    for (int seed = 0; seed < 20; seed++) {
        fixture_begin(&fixture, "league", "####### #1...2#");
        fixture.plan.seed = (uint64_t)seed;
        fixture.plan.rules.curses = 1 << (CURSE_REVERSED - 1);
        fixture_restart(&fixture);
        fixture.world.tiles[1][1].item = ITEM_SKULL;
        world_step(&fixture.world, (struct command[MAX_PLAYERS]){0}, NULL);
        ck_assert_int_eq(fixture.world.players[0].curse, CURSE_REVERSED);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_power_up_that_is_not_in_play_takes_no_bytes);
    tcase_add_loop_test(tests, what_a_later_version_adds_is_refused_as_unknown, 0, 5);
    tcase_add_test(tests, a_skull_gives_only_the_curses_that_the_rules_name);
}
