/* Draws what Crown and Paint put on the floor. */
#ifndef BOOM_VIEW_CONTEST_H
#define BOOM_VIEW_CONTEST_H

#include "game/arena/world.h"
#include "view/board.h"

/* Over the terrain. With `teams`, paint has its team's colour. */
void contest_draw_paint(struct board *board, const struct world *world, bool teams);

/* The crown, if nobody wears it. */
void contest_draw_crown(struct board *board, const struct world *world);

#endif
