/* How effects look. */
#ifndef BOOM_VIEW_EFFECTS_DRAW_H
#define BOOM_VIEW_EFFECTS_DRAW_H

#include "view/board.h"
#include "view/effects.h"

/* Ticks that an event's effect lasts: 0 if it has none. */
int sparks_life(const struct event *event);

/* Call it before drawing anything dangerous, which then covers it. */
void sparks_draw(struct board *board, const struct effects *effects, const struct world *world,
                 bool teams);

#endif
