/* Draws the brick game. A brick is always whole pixels, so what is drawn is what is hit. */
#ifndef BOOM_VIEW_BREAKOUT_H
#define BOOM_VIEW_BREAKOUT_H

#include "game/breakout/breakout.h"
#include "gfx/display_mode.h"
#include "gfx/grid.h"

/* The game's palette, among xterm's colours. */
enum {
    BREAKOUT_NAVY = 17,    /* #0B1020; the nearest by number is a grey */
    BREAKOUT_STONE = 103,  /* #8892A6 */
    BREAKOUT_DARK = 60,    /* #5A6478 */
    BREAKOUT_TEXT = 255,   /* #E8ECF4 */
    BREAKOUT_DANGER = 203, /* #FF5C5C */
    BREAKOUT_GOLD = 221,   /* #FFD447 */
};

enum { BREAKOUT_LEAST_WIDTH = 80, BREAKOUT_LEAST_HEIGHT = 20, BALL_TRAIL_LENGTH = 4 };

/* Where the ball has just been, newest first. A zeroed one is empty. */
struct ball_trail {
    int count;
    struct {
        int x, y;
    } places[BALL_TRAIL_LENGTH];
};

/* Call with each game state that is about to be replaced by the next. */
void ball_trail_follow(struct ball_trail *trail, const struct breakout *game);

/* The cells that the field takes in the middle of `area`, which is at least the least size. */
struct rect breakout_field(struct rect area, const struct display_mode *display);

/* The field's x, in units, under a column of the grid. */
int breakout_x_at(struct rect field, int column);

/* Fills `area` with the field and its surround. `tick_parts` is as in struct arena_view. */
void breakout_draw(struct grid *grid, struct rect area, const struct breakout *game,
                   const struct ball_trail *trail, const struct display_mode *display,
                   int tick_parts);

/* Draws a level's bricks alone, as wide as fits in `area`. */
void breakout_preview(struct grid *grid, struct rect area, const struct breakout_level *level,
                      const struct display_mode *display);

#endif
