/* How a board of tiles fits in a number of cells: the size of its tiles, and where they begin. */
#ifndef BOOM_VIEW_BOARD_LAYOUT_H
#define BOOM_VIEW_BOARD_LAYOUT_H

#include "game/arena/geometry.h"
#include "gfx/picture.h"

/* A tile of text is two characters. Where sizes are given in columns, this one means text. */
enum { TEXT_TILE_COLUMNS = 2 };

struct board_layout {
    struct size tiles;
    bool text; /* then a pixel of `scale` is a cell */
    struct picture_scale scale;
    struct size cells;   /* that it takes; none if it does not fit */
    struct point origin; /* the first tile's corner, in pixels; negative if that is cut off */
};

/*
 * The largest tiles that fit in `room`; text if there are no pixels or they do not fit. Of a board
 * that is `walled` all round, the outer wall is cut as thin as need be. Text keeps all of it.
 */
struct board_layout board_layout_fit(const struct display_mode *display, struct size tiles,
                                     bool walled, struct size room);

struct board_layout board_layout_text(struct size tiles);

/* The cells of an icon of `tiles` each way, where a tile is `columns` wide. */
struct size icon_size(int columns, int tiles);

/* Tiles in the middle of the bottom of those cells. */
struct board_layout board_layout_icon(const struct display_mode *display, int columns, int tiles);

/* The columns that a tile takes, rounded up. The greater, the larger the picture. */
int board_layout_columns(const struct board_layout *layout);

/* Whether the tiles of `a` are larger than those of `b`. */
bool board_layout_is_larger(const struct board_layout *a, const struct board_layout *b);

/* The tile under the middle of a cell of the board; (-1, -1) above or to the left of all tiles. */
struct point board_layout_tile_at(const struct board_layout *layout, int column, int row);

#endif
