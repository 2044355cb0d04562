/* Draws a state of Bomberjam with the arena's own tiles and characters. */
#ifndef BOOM_VIEW_JAM_H
#define BOOM_VIEW_JAM_H

#include "jam/rules/game.h"
#include "view/board_layout.h"

enum { JAM_VIEW_WHOLE = 100 };

struct jam_view {
    const struct jam_game *game;
    const struct jam_game *next;  /* the state after it, or NULL */
    int progress;                 /* toward `next`, from 0 to JAM_VIEW_WHOLE - 1 */
    const enum jam_action *moves; /* the way each player last tried to go */
    const struct display_mode *display;
    struct board_layout layout;
    bool walled; /* with a ring of wall around the board, which has none of its own */
};

/* Chooses `layout` and `walled` for `room` cells, and returns the cells that the board will take.
 */
struct size jam_view_fit(struct jam_view *view, struct size room);

void jam_view_draw(const struct jam_view *view, struct grid *grid, int x, int y);

#endif
