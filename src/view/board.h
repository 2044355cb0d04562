/*
 * A picture made of tiles, as sprites or as two characters a tile. The arena is drawn on one, and
 * so can any other game on a grid be. Begin, put things down from the back to the front, then end.
 */
#ifndef BOOM_VIEW_BOARD_H
#define BOOM_VIEW_BOARD_H

#include "game/arena/units.h"
#include "view/board_layout.h"

/* From the back to the front. Nothing that only decorates is in front of what kills. */
enum layer {
    LAYER_FLOOR,
    LAYER_FLOOR_COVER, /* belts, ice, portals */
    LAYER_SHADE,
    LAYER_REMAINS,
    LAYER_MARKS,
    LAYER_BLOCKS,
    LAYER_ITEMS = DEPTH_OF_FOREGROUND,
    LAYER_EFFECTS, /* and up, in the order of drawing */
    LAYER_WARNINGS = LAYER_EFFECTS + 4096,
    LAYER_BOMBS,
    LAYER_FIRE,
    LAYER_BURSTS,
    LAYER_ACTORS, /* and up: see board_actor_layer() */
    LAYER_FRONT = LAYER_ACTORS + 32768,
    LAYER_POINTERS,
};

/* Time between two ticks is counted in this many parts, for smooth movement. */
enum { TICK_PARTS = 12 };

struct board {
    struct picture picture;
    const struct display_mode *display;
    struct board_layout layout;
    int tick;    /* moves whatever is animated */
    bool dimmed; /* scenery is dark, for a game played behind a menu */
};

/* A board with its top left in the cell (x, y). It starts see-through. */
void board_begin(struct board *board, struct grid *grid, int x, int y,
                 const struct board_layout *layout, const struct display_mode *display, int tick);

/* The same for one of `icon_size()` cells. Tall sprites rise above them, where no text is. */
void board_begin_icon(struct board *board, struct grid *grid, int x, int y,
                      const struct display_mode *display, int columns, int tiles);

void board_end(struct board *board);

static inline bool board_is_text(const struct board *board)
{
    return board->layout.text;
}

/* A spot is the top left corner of a tile, or of a tile's square on the move, in pixels. */
struct point board_spot(const struct board *board, struct point tile);

/* The spot of a body that is `behind` hundredths of a sub-cell short of the sub-cell `at`. */
struct point board_moving_spot(const struct board *board, struct point at, enum direction dir,
                               int behind);

/* A spot moved by hundredths of a tile. */
struct point board_shift(const struct board *board, struct point spot, int x, int y);

/* A spot raised by hundredths of a tile, or as far as the top of the board allows. */
struct point board_raise(const struct board *board, struct point spot, int height);

/* Whoever is lower on the board is in front. `order`, below 256, settles ties. */
int board_actor_layer(const struct board *board, struct point spot, int order);

/* A count that goes up every `pace` ticks, for things that move only to please; else 0. */
int board_beat(const struct board *board, int pace);

/* The sprite of this name in the board's art. NULL if it has none, and for text. */
const struct sprite *board_find(const struct board *board, const char *name);

/* The same for a name in two parts, such as "cat" and "down". */
const struct sprite *board_find_pose(const struct board *board, const char *name, const char *pose);

/* Draws a bitmap, if it has a sprite, standing on the middle of the bottom of a spot's tile. */
void board_draw(struct board *board, struct point spot, int layer, struct bitmap bitmap);

/* The same for a frame of a sprite that has no tint. */
void board_sprite(struct board *board, struct point spot, int layer, const char *name, int frame);

/* How something looks on a board of text. */
struct text_look {
    const char *text; /* rows are ended by newlines */
    struct colour_ladder fg, bg;
};

/* clang-format off */
#define TEXT_FLOOR {233, 0, 0}
/* clang-format on */

void board_write(struct board *board, struct point spot, struct style style, const char *text);

/* Writes in bold. */
void board_write_look(struct board *board, struct point spot, const struct text_look *look);

/* Writes over pixels, in the middle of the first whole row of cells of a spot's tile. */
void board_label(struct board *board, struct point spot, int layer, struct style style,
                 const char *text);

#endif
