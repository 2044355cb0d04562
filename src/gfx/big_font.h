/* Big letters made of pixels, for titles, countdowns and results. */
#ifndef BOOM_GFX_BIG_FONT_H
#define BOOM_GFX_BIG_FONT_H

#include "gfx/grid.h"

/* Capitals (small letters become them), digits and  ! ? . , : ' - + /  Others are spaces. */
enum font {
    FONT_SMALL, /* about 4 columns a letter, 3 rows */
    FONT_LARGE, /* about 7 columns a letter, 4 rows, bold and with a shadow */
    FONT_HUGE,  /* about 14 columns a letter, 8 rows */
    FONT_COUNT
};

/* The colours of a letter, from its top to its foot. */
struct shades {
    uint8_t top, middle, foot;
};

#define SHADES_FIRE  ((struct shades){227, 214, 202})
#define SHADES_GOLD  ((struct shades){230, 220, 178})
#define SHADES_STEEL ((struct shades){231, 153, 110})

/* Whether every character of `text` has a big letter: a player's name may not. */
bool big_font_knows(const char *text);

/* The cells that `text` takes. */
struct size big_font_size(enum font font, const char *text);

/* Draws with the top left in the cell (x, y), over whatever is there. */
void big_font_draw(struct grid *grid, int x, int y, enum font font, struct shades shades,
                   const char *text);

/*
 * Draws `text` in the middle of `area`, in the largest font that fits; as a line of bold text if
 * none does, or if it has characters that the fonts lack.
 */
void big_font_fit(struct grid *grid, struct rect area, struct shades shades, const char *text);

#endif
