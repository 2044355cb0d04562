/* Records the last frames of a round, and replays them in slow motion. */
#ifndef BOOM_UI_MATCH_SLOW_MOTION_H
#define BOOM_UI_MATCH_SLOW_MOTION_H

#include "base/buffer.h"
#include "game/arena/world.h"
#include "view/effects.h"

enum {
    SLOW_MOTION_FRAMES = 28,
    SLOW_MOTION_TAIL = 9,       /* of which so many come after the end */
    SLOW_MOTION_FRAME_MS = 125, /* so that it all fits in a result's five seconds */
};

struct slow_motion_frame {
    struct world world;
    struct effects effects;
};

/* A zeroed one has seen nothing. */
struct slow_motion {
    int seen;
    int after_end;
    struct buffer frames[SLOW_MOTION_FRAMES]; /* a ring, encoded to save memory */
};

/* Forgets the frames, and frees their memory. */
void slow_motion_clear(struct slow_motion *slow_motion);
void slow_motion_record(struct slow_motion *slow_motion, const struct world *world,
                        const struct effects *effects);

/* Gives the frame `ms` into the showing. Fails before it, after it, and if the end was not seen. */
bool slow_motion_frame(const struct slow_motion *slow_motion, int64_t ms,
                       struct slow_motion_frame *frame);

#endif
