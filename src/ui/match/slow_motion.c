#include "ui/match/slow_motion.h"

void slow_motion_clear(struct slow_motion *slow_motion)
{
    slow_motion->seen = 0;
    slow_motion->after_end = 0;
}

void slow_motion_record(struct slow_motion *slow_motion, const struct world *world,
                        const struct effects *effects)
{
    if (slow_motion->after_end == SLOW_MOTION_TAIL)
        return;
    slow_motion->after_end += world->over ? 1 : 0;
    slow_motion->frames[slow_motion->seen++ % SLOW_MOTION_FRAMES] =
        (struct slow_motion_frame){*world, *effects};
}

const struct slow_motion_frame *slow_motion_frame(const struct slow_motion *slow_motion, int64_t ms)
{
    int64_t index = ms / SLOW_MOTION_FRAME_MS;

    if (ms < 0 || index >= SLOW_MOTION_FRAMES || slow_motion->seen < SLOW_MOTION_FRAMES ||
        slow_motion->after_end < SLOW_MOTION_TAIL)
        return NULL;
    return &slow_motion->frames[(slow_motion->seen + index) % SLOW_MOTION_FRAMES];
}
