/* Draws worlds as a terminal would show them, and reduces the result to hashes or text. */
#ifndef BOOM_TESTS_SUPPORT_SCREENSHOT_H
#define BOOM_TESTS_SUPPORT_SCREENSHOT_H

#include "view/arena.h"

/* Every display fallback, at every size that has art of its own. `max_tile` gives that size. */
enum { DISPLAY_CASE_COUNT = 20, FULL_COLOUR_CASE_COUNT = 10 /* the first */ };
extern const struct display_mode display_cases[DISPLAY_CASE_COUNT];

/* The layout of the whole of a world, with tiles of `max_tile` columns, or 4. */
struct board_layout screenshot_layout(const struct display_mode *display,
                                      const struct world *world);

/* Draws a world in that layout on a grid of just its size, which lasts until the next call. */
const struct grid *screenshot_take(const struct world *world, const struct arena_view *view);

/* A fingerprint of all that shows. */
uint64_t screenshot_hash(const struct grid *grid);

/* A fingerprint that is the same whichever colours are swapped for which. */
uint64_t screenshot_shape(const struct grid *grid);

/* Adds the grid's characters to `out` as UTF-8, a line a row, without trailing spaces. */
void screenshot_text(const struct grid *grid, struct buffer *out);

#endif
