/* The last moments of a round, kept as they were seen, and shown again slowly. */
#ifndef BOOM_UI_MATCH_SLOW_MOTION_H
#define BOOM_UI_MATCH_SLOW_MOTION_H

#include "game/arena/world.h"
#include "view/effects.h"

enum {
    SLOWMO_FRAMES = 28,
    SLOWMO_TAIL = 9,       /* of which so many come after the end */
    SLOWMO_FRAME_MS = 125, /* so that it all fits in a result's five seconds */
};

struct slowmo_frame {
    struct world world;
    struct effects effects;
};

/* A zeroed one has seen nothing. */
struct slowmo {
    int seen;
    int after_end;
    struct slowmo_frame frames[SLOWMO_FRAMES]; /* a ring */
};

void slowmo_clear(struct slowmo *slowmo);
void slowmo_watch(struct slowmo *slowmo, const struct world *world, const struct effects *effects);

/* The frame `ms` into the showing; NULL before it, after it, and if the end was not seen. */
const struct slowmo_frame *slowmo_frame(const struct slowmo *slowmo, int64_t ms);

#endif
