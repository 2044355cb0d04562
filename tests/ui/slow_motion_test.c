#include "ui/match/slow_motion.h"

#include "support/arena_fixture.h"

static struct arena_fixture fixture;

START_TEST(the_last_frames_come_back_in_order_with_their_effects)
{
    enum { TICKS = 200 };
    static struct slow_motion_frame seen[TICKS], frame;
    struct slow_motion slow_motion = {0};
    struct effects effects = {0};
    struct events events;
    int count = 0;

    fixture_begin(&fixture, "classic", "1.2+...");
    fixture_plant(&fixture, 0, point_at(2, 1), 1, 40);
    while (!slow_motion_frame(&slow_motion, 0, &frame)) {
        ck_assert_int_lt(count, TICKS);
        world_step(&fixture.world, fixture.commands, &events);
        effects_advance(&effects, 1);
        effects_add(&effects, events.list, events.count);
        slow_motion_record(&slow_motion, &fixture.world, &effects);
        seen[count++] = (struct slow_motion_frame){fixture.world, effects};
    }
    for (int i = 0; i < SLOW_MOTION_FRAMES; i++) {
        const struct slow_motion_frame *was = &seen[count - SLOW_MOTION_FRAMES + i];

        ck_assert(slow_motion_frame(&slow_motion, (int64_t)i * SLOW_MOTION_FRAME_MS, &frame));
        frame.world.rng = was->world.rng; /* which drawing has no use for */
        ck_assert_uint_eq(world_hash(&frame.world), world_hash(&was->world));
        ck_assert_int_eq(frame.effects.count, was->effects.count);
        ck_assert_mem_eq(frame.effects.list, was->effects.list,
                         was->effects.count * sizeof(struct effect));
    }
    ck_assert_int_gt(frame.effects.count, 0);
    slow_motion_clear(&slow_motion);
    ck_assert(!slow_motion_frame(&slow_motion, 0, &frame));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_last_frames_come_back_in_order_with_their_effects);
}
