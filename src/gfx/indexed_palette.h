/* The colours of a picture, numbered, as sixel and GIF need them. */
#ifndef BOOM_GFX_INDEXED_PALETTE_H
#define BOOM_GFX_INDEXED_PALETTE_H

#include <stdint.h>

enum { INDEXED_MAX_COLOURS = 255, INDEXED_SLOTS = 1024 };

/* A zeroed palette is empty. It leaves one of a byte's values free, to mean see-through. */
struct indexed_palette {
    int count;
    uint32_t rgb[INDEXED_MAX_COLOURS];
    uint8_t slots[INDEXED_SLOTS]; /* a hash table of numbers, plus one */
};

/* The number of a colour, which is added if it is new. A full palette gives the nearest. */
int indexed_palette_add(struct indexed_palette *palette, uint32_t rgb);

#endif
