/* Draws power-ups. Where a tile has too few pixels for a picture, one is a sign on a plate. */
#ifndef BOOM_VIEW_ITEM_ICON_H
#define BOOM_VIEW_ITEM_ICON_H

#include "game/arena/item.h"
#include "view/board.h"

/* Lying in the open. */
void item_icon_draw(struct board *board, struct point spot, enum item item);

/* As Radar shows it, on a crate that has been drawn. */
void item_icon_draw_hidden(struct board *board, struct point spot, enum item item);

/* The colour of its plate. */
uint8_t item_icon_colour(const struct display_mode *display, enum item item);

#endif
