/* What the parts of the view draw on a board with. */
#ifndef BOOM_VIEW_BOARD_DRAW_H
#define BOOM_VIEW_BOARD_DRAW_H

#include "view/board.h"

static inline bool brush_is_text(const struct board *board)
{
    return board->scale == SCALE_TEXT;
}

/* The colour of a letter of the art. */
static inline uint8_t brush_ink(const struct board *board, char letter)
{
    return board->inks.of[(int)letter];
}

/* Sets the letter A, and `a` to a darker shade. */
void brush_dip(struct board *board, uint8_t colour);

/* A count that goes up every `pace` ticks, for things that move only to please; else 0. */
int brush_beat(const struct board *board, int pace);

/* Draws a sprite one tile tall. */
void brush_sprite(struct board *board, struct point spot, const char *name, int frame, int turn);

/* Writes at SCALE_TEXT. */
void brush_text(struct board *board, struct point spot, struct style style, const char *text);

/*
 * Writes over pixels, from the cell that holds the pixel `spot`: a character says more than the
 * two pixels that it replaces. With a `bg` of INK_NONE each cell keeps its lower pixel's colour.
 */
void brush_label(struct board *board, struct point spot, struct style style, const char *text);

/* The first whole cell from `spot` down: at scale 3 every other tile begins in mid-cell. */
static inline struct point brush_whole_cell(struct point spot)
{
    return point_at(spot.x, spot.y + (spot.y & 1));
}

static inline struct point brush_shift(struct point spot, int x, int y)
{
    return point_at(spot.x + x, spot.y + y);
}

/* The turn that makes a sprite drawn for DIR_RIGHT point along `dir`. */
int brush_turn(enum direction dir);

#endif
