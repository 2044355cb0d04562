/* Power-ups. Where a tile is too small for a picture they are signs, written on a plate. */
#ifndef BOOM_VIEW_ITEM_ICON_H
#define BOOM_VIEW_ITEM_ICON_H

#include "view/board.h"

/* Lying in the open. */
void badge_draw(struct board *board, struct point spot, enum item item);

/* As Radar shows it, on a crate that has been drawn. */
void badge_draw_hidden(struct board *board, struct point spot, enum item item);

/* The colour of its plate. */
uint8_t badge_colour(const struct look *look, enum item item);

#endif
