/* What a terminal can show and a player wants to see, and the ladder of fallbacks. */
#ifndef BOOM_GFX_DISPLAY_MODE_H
#define BOOM_GFX_DISPLAY_MODE_H

#include <stdbool.h>

#include "base/parse.h"
#include "gfx/grid.h"

enum depth { DEPTH_256, DEPTH_16, DEPTH_8, DEPTH_NONE, DEPTH_COUNT };

/* The player's theme. (A map's is its `enum theme`.) */
enum palette {
    PALETTE_NIGHT,
    PALETTE_EMBER,
    PALETTE_CONTRAST,
    PALETTE_COLOUR_BLIND,
    PALETTE_COUNT
};

/* The finest block characters that it draws. Each kind includes those before it. */
enum blocks { BLOCKS_QUADRANTS, BLOCKS_SEXTANTS, BLOCKS_OCTANTS };

/* How it is sent images, if at all. */
enum images { IMAGES_NONE, IMAGES_KITTY, IMAGES_SIXEL };

/* How much decoration a link can carry. */
enum effect_level { EFFECTS_FULL, EFFECTS_FEW, EFFECTS_OFF, EFFECT_LEVEL_COUNT };

extern const struct names palette_names;

/* Zeroed, it is 256 colours and quadrants, with every effect. */
struct display_mode {
    int depth; /* enum depth */
    bool ascii;
    int blocks;       /* enum blocks */
    int images;       /* enum images */
    struct size cell; /* in pixels, if there are images */
    int palette;      /* enum palette */
    bool reduced_motion;
    bool smooth;      /* frames are cheap enough to draw between ticks too */
    int effect_level; /* enum effect_level */
    int max_tile;     /* the most columns to a tile of block characters, or 0 for no limit */
};

/* Whether pictures are drawn in pixels. If not, a tile is two characters. */
static inline bool display_has_pixels(const struct display_mode *display)
{
    return !display->ascii && display->depth != DEPTH_NONE;
}

/* The xterm colour that stands for `colour` at this depth. */
uint8_t display_ladder_colour(const struct display_mode *display, struct colour_ladder colour);

/* The xterm colour that a role has in this mode. Any other colour comes back as it is. */
uint8_t display_colour(const struct display_mode *display, uint8_t colour);

/*
 * Turns a cell of a finished frame into just what the terminal should show. Afterwards the only
 * attributes are bold, underline and reverse, and colours are:
 *
 *     DEPTH_256   16 to 255
 *     DEPTH_16    0 to 15, as in ANSI
 *     DEPTH_8     0 to 7, with bold for bright text
 *     DEPTH_NONE  7 on 0, which means the terminal's own; a light background has become reverse
 *
 * Text always differs from its background. With `ascii` every code is printable ASCII: lines,
 * arrows, dots and accented letters get a likeness of the same width, and the rest `?`.
 */
struct cell display_convert_cell(const struct display_mode *display, struct cell cell);

/* Does so to every cell of a whole grid. Call it once a frame, last. */
void display_convert_grid(const struct display_mode *display, struct grid *grid);

#endif
