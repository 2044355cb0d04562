/* Lays out and draws the arena with its header, panel and event feed, for matches and replays. */
#ifndef BOOM_UI_MATCH_ARENA_LAYOUT_H
#define BOOM_UI_MATCH_ARENA_LAYOUT_H

#include "ui/match/match_screen.h"
#include "view/board.h"

struct arena_content {
    const struct world *world; /* what the arena shows, which in slow motion is an earlier one */
    const struct effects *effects;
    int tick_parts; /* as in struct arena_view */
    bool blast_marks;
    const struct round_card *card; /* or NULL */
    const char *status;            /* at the header's right; NULL for the round's clock */
    const char *advice;            /* a line for the player, or NULL */
    const struct hint *hints;
    int hint_count;
    int spare_rows; /* kept free above the hints, if the arena can do without them */
};

struct size arena_layout_min_size(const struct world *world);

/* The columns that a tile of the usual arena takes in a window. */
int arena_layout_tile_columns(const struct display_mode *display, struct size window);

/* A window a little larger than this one that would show larger tiles, or a zero size. */
struct size arena_layout_better_window(const struct display_mode *display,
                                       const struct world *world, struct size window);

/* Draws the whole window, and returns where the arena is. */
struct rect arena_layout_draw(struct ui *ui, const struct match *match,
                              const struct arena_content *content, struct grid *grid);

/* Draws a line of advice above the arena at `field`, or else in the header, left of the clock. */
void arena_layout_draw_hint(struct grid *grid, struct rect field, uint8_t ink, const char *text);

/* Turns a tick's events into effects, feed lines and sounds. */
void arena_layout_take_events(struct ui *ui, struct match *match, const struct events *events);

enum { TIME_TEXT_SIZE = 16 };

/* Writes ticks as minutes and seconds, such as "1:05", rounding up. Returns `out`. */
const char *format_ticks(int ticks, char out[TIME_TEXT_SIZE]);

#endif
