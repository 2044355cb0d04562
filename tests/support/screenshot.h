/* Pictures of worlds as a terminal would get them, boiled down for comparing. */
#ifndef BOOM_TESTS_SUPPORT_SCREENSHOT_H
#define BOOM_TESTS_SUPPORT_SCREENSHOT_H

#include "view/arena.h"

struct rung {
    struct display_mode display;
    int scale;
};

/* Every step of the ladder of fallbacks, at every size that has art of its own. */
enum { RUNG_COUNT = 17 };
extern const struct rung rungs[RUNG_COUNT];

/* Draws a world on a grid of just its size, which lasts until the next call. */
const struct grid *screenshot_take(const struct world *world, const struct arena_view *view);

/* A fingerprint of all that shows. */
uint64_t screenshot_hash(const struct grid *grid);

/* A fingerprint that is the same whichever colours are swapped for which. */
uint64_t screenshot_shape(const struct grid *grid);

/* Adds the grid's characters to `out` as UTF-8, a line a row, without trailing spaces. */
void screenshot_text(const struct grid *grid, struct buffer *out);

#endif
