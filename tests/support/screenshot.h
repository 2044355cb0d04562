/* Draws worlds as a terminal would show them, and reduces the result to hashes or text. */
#ifndef BOOM_TESTS_SUPPORT_SCREENSHOT_H
#define BOOM_TESTS_SUPPORT_SCREENSHOT_H

#include "view/arena.h"

struct display_case {
    struct display_mode display;
    int scale;
};

/* Every display fallback, at every size that has art of its own. */
enum { DISPLAY_CASE_COUNT = 17 };
extern const struct display_case display_cases[DISPLAY_CASE_COUNT];

/* Draws a world on a grid of just its size, which lasts until the next call. */
const struct grid *screenshot_take(const struct world *world, const struct arena_view *view);

/* A fingerprint of all that shows. */
uint64_t screenshot_hash(const struct grid *grid);

/* A fingerprint that is the same whichever colours are swapped for which. */
uint64_t screenshot_shape(const struct grid *grid);

/* Adds the grid's characters to `out` as UTF-8, a line a row, without trailing spaces. */
void screenshot_text(const struct grid *grid, struct buffer *out);

#endif
