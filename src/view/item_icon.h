/* Power-ups. Where a tile is too small for a picture they are signs, written on a plate. */
#ifndef BOOM_VIEW_ITEM_ICON_H
#define BOOM_VIEW_ITEM_ICON_H

#include "view/board.h"

/* Lying in the open. */
void item_icon_draw(struct board *board, struct point spot, enum item item);

/* As Radar shows it, on a crate that has been drawn. */
void item_icon_draw_hidden(struct board *board, struct point spot, enum item item);

/* The colour of its plate. */
uint8_t item_icon_colour(const struct display_mode *display, enum item item);

#endif
