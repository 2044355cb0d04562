/* Draws a cup's entrants before the draw, and its heats, stage by stage, after it. */
#ifndef BOOM_UI_ONLINE_CUP_BRACKET_H
#define BOOM_UI_ONLINE_CUP_BRACKET_H

#include "gfx/grid.h"
#include "proto/cup.h"

/* It scrolls so that the heat `selected` shows. */
void cup_bracket_draw(const struct cup_view *view, int selected, struct grid *grid,
                      struct rect area);

#endif
