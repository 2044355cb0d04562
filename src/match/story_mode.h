/* Story: the catalog's stages in order, with a level of Breakout after each boss but the last. */
#ifndef BOOM_MATCH_STORY_MODE_H
#define BOOM_MATCH_STORY_MODE_H

#include "content/catalog.h"

/* Where a stage stands, both from 1, as in "stage 2-3". A boss ends a world. */
struct stage_number {
    int world, stage;
};

struct stage_number story_number(const struct catalog *catalog, int index);

#endif
