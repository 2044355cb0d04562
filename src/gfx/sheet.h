/* The index of the art files, for sprite.c. It is made at first use, and copies no art. */
#ifndef BOOM_GFX_SHEET_H
#define BOOM_GFX_SHEET_H

#include <stdint.h>

/* The height under which a list of colours is filed. */
enum { SHEET_COLOURS = 0 };

struct sheet_block {
    const char *name; /* ends at a `]` */
    const char *rows;
    uint16_t stride;
    uint8_t width, height, frames;
};

/* The block of `name` with exactly `height` rows, or NULL. */
const struct sheet_block *sheet_find(const char *name, int height);

#endif
