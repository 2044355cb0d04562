/* A frame of a sprite in given colours and at a given size, and its pixels. */
#ifndef BOOM_GFX_BITMAP_H
#define BOOM_GFX_BITMAP_H

#include <stdint.h>

#include "gfx/sprite.h"

enum lighting { LIGHTING_NORMAL, LIGHTING_DIMMED, LIGHTING_WHITE };

/* Equal bitmaps have equal bytes, for there is no padding. */
struct bitmap {
    const struct sprite *sprite; /* NULL for a rectangle of the tint */
    uint16_t width, height;      /* in pixels; the sprite is scaled to this */
    uint16_t frame;
    uint16_t mirrored, upside_down;
    uint16_t lighting;     /* enum lighting */
    uint16_t tint, accent; /* xterm colours */
};

/* The colour of each letter of a bitmap: 0xAARRGGBB. */
void bitmap_colours(const struct bitmap *bitmap, uint32_t argb[ART_LETTERS]);

/* The same as xterm colours at a depth. A letter that is see-through has INK_NONE. */
void bitmap_xterm_colours(const struct bitmap *bitmap, enum depth depth,
                          uint8_t colours[ART_LETTERS]);

/* Fills `letters`, which has room for the bitmap's width, with those of row `y`. */
void bitmap_letters(const struct bitmap *bitmap, int y, char *letters);

/* No bitmap is wider. */
enum { BITMAP_MAX_WIDTH = 4096 };

/*
 * Fills `argb` with the pixels of row `y`, given bitmap_colours(). Enlarging repeats pixels, so it
 * stays crisp, and shrinking averages them.
 */
void bitmap_row(const struct bitmap *bitmap, const uint32_t colours[ART_LETTERS], int y,
                uint32_t *argb);

/* A rectangle of its pixels outside which it is see-through. */
struct rect bitmap_bounds(const struct bitmap *bitmap);

#endif
