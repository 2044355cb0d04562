#include "ui/match/slow_motion.h"

void slowmo_clear(struct slowmo *slowmo)
{
    slowmo->seen = 0;
    slowmo->after_end = 0;
}

void slowmo_watch(struct slowmo *slowmo, const struct world *world, const struct effects *effects)
{
    if (slowmo->after_end == SLOWMO_TAIL)
        return;
    slowmo->after_end += world->over ? 1 : 0;
    slowmo->frames[slowmo->seen++ % SLOWMO_FRAMES] = (struct slowmo_frame){*world, *effects};
}

const struct slowmo_frame *slowmo_frame(const struct slowmo *slowmo, int64_t ms)
{
    int64_t index = ms / SLOWMO_FRAME_MS;

    if (ms < 0 || index >= SLOWMO_FRAMES || slowmo->seen < SLOWMO_FRAMES ||
        slowmo->after_end < SLOWMO_TAIL)
        return NULL;
    return &slowmo->frames[(slowmo->seen + index) % SLOWMO_FRAMES];
}
