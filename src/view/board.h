/*
 * A picture made of tiles, and the things that can be put on it. The arena is drawn with these,
 * and so can any other game on a grid. Each works at every scale, SCALE_TEXT included.
 * Begin, put things down from the back to the front, then show.
 */
#ifndef BOOM_VIEW_BOARD_H
#define BOOM_VIEW_BOARD_H

#include "game/arena/world.h"
#include "gfx/sprite.h"
#include "view/icon.h"
#include "view/tile_scale.h"

enum { BOARD_MAX_LABELS = 8 * MAP_MAX_TILES + 256, BOARD_WARNING_TICKS = 3 * TICKS_PER_SECOND / 2 };

/* A character written over the pixels, for as long as nothing covers them. */
struct board_label {
    struct point cell;
    uint16_t code;
    uint8_t fg, bg, attrs;
};

/* Meant for the stack. */
struct board {
    struct grid grid; /* the part that it covers */
    const struct display_mode *display;
    struct size tiles;
    int scale;
    int theme;
    int tick;         /* moves whatever is animated */
    struct inks inks; /* the common letters and the theme's */
    int label_count;
    struct board_label labels[BOARD_MAX_LABELS];
    struct canvas canvas; /* unused at SCALE_TEXT */
};

/* A board of `tiles` with its top left in the cell (x, y). It starts see-through. */
void board_begin(struct board *board, struct grid *grid, int x, int y, struct size tiles,
                 const struct display_mode *display, int scale, enum theme theme, int tick);
void board_show(struct board *board);

/*
 * A spot is where a thing's top left corner is: in pixels, or at SCALE_TEXT in cells.
 * A walker's is part of the way through its step.
 */
struct point board_spot(const struct board *board, struct point tile);
struct point board_walker_spot(const struct board *board, const struct walker *walker);

/* How to draw something that the functions below do not know, such as a monster. */
struct picture {
    const char *sprite; /* its name in etc/art */
    int frame, turn;    /* as for sprite_draw() */
    int tiles;          /* its height, if more than one */
    uint8_t colour;     /* for the letter A; `a` is made darker. Also the colour of `text` */
    const char *text;   /* at SCALE_TEXT: two ASCII characters a tile, rows ended by newlines */
};

void board_picture(struct board *board, struct point spot, const struct picture *picture);

/* A tile's floor, what stands on it and its power-up; not its bomb or fire. */
void board_tile(struct board *board, struct point at, struct tile tile);

/* The shadow that a block casts on the bare floor at `at`, just below it. */
void board_shade(struct board *board, struct point at);

/* A faint crate: one that a map leaves to chance. */
void board_chance(struct board *board, struct point at);

/* The warning under a wall that falls in `ticks_left`, which is at most BOARD_WARNING_TICKS. */
void board_warning(struct board *board, struct point at, int ticks_left);

/* A bomb that goes off in `ticks_left`. */
void board_bomb(struct board *board, struct point spot, int ticks_left, bool remote);

/* Fire, from 0 to FIRE_TICKS - 1 ticks old. `joins` has bit `dir` set if it goes on that way. */
void board_fire(struct board *board, struct point at, unsigned joins, int age);

/* A character. Zeroed, it is the first player, standing and facing us. */
struct figure {
    int player;
    bool in_team;
    int team;
    int state;  /* enum player_state */
    int facing; /* enum direction */
    int stride; /* 0 at rest; when walking, 1 and 2 by turns */
    bool you, shielded, cursed, safe, cheering;
    bool hiding;       /* in a bush */
    bool numbered;     /* wears its number in any look */
    int trapped_ticks; /* until the bubble bursts */
};

void board_figure(struct board *board, struct point spot, const struct figure *figure);

/* Points out the figure at `spot`, from above or below, with a word (or NULL) by the arrow. */
void board_pointer(struct board *board, struct point spot, const struct figure *figure, bool below,
                   const char *word);

#endif
