/* Story: the catalog's stages in order, with a wall of Breakout after each boss but the last. */
#ifndef BOOM_SESSION_STORY_H
#define BOOM_SESSION_STORY_H

#include "session/catalog.h"
#include "session/mode.h"

extern const struct mode story_mode;

/* Where a stage stands, both from 1, as in "stage 2-3". A boss ends a world. */
struct stage_number {
    int world, stage;
};

struct stage_number story_number(const struct catalog *catalog, int index);

#endif
