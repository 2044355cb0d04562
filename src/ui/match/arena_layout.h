/* An arena with its header, panel and feed, laid out for any window: a match's or a replay's. */
#ifndef BOOM_UI_MATCH_ARENA_LAYOUT_H
#define BOOM_UI_MATCH_ARENA_LAYOUT_H

#include "ui/match/match_screen.h"

struct stage {
    const struct world *world; /* what the arena shows, which may be earlier than the scene's */
    const struct effects *effects;
    const char *status; /* at the header's right; NULL for the round's clock */
    const struct hint *hints;
    int hint_count;
    int spare_rows; /* kept free above the hints, if the arena can do without them */
};

struct size stage_least(const struct world *world);

/* The scale at which an arena of `tiles` is drawn in a window. */
int stage_scale(const struct look *look, struct size tiles, struct size window, int spare_rows);

/* Draws the whole window, and returns where the arena is. */
struct rect stage_draw(struct ui *ui, const struct match *match, const struct stage *stage,
                       struct grid *grid);

/* Turns a tick's events into effects, news and sounds. */
void stage_take_events(struct ui *ui, struct match *match, const struct events *events);

/* Writes ticks as minutes and seconds, such as "1:05", rounding up. Returns `out`. */
enum { STAGE_TIME_SIZE = 16 };
const char *stage_time(int ticks, char out[STAGE_TIME_SIZE]);

#endif
