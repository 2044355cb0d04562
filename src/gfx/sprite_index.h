/* The index of the art files, for sprite.c. It is made at first use, and copies no picture. */
#ifndef BOOM_GFX_SPRITE_INDEX_H
#define BOOM_GFX_SPRITE_INDEX_H

#include <stdint.h>

#include "gfx/display_mode.h"

/* The height under which a list of colours is filed. */
enum { SHEET_COLOURS = 0 };

/* A row of a list of colours. */
struct sprite_ink {
    uint8_t letter;
    uint8_t colours[DEPTH_COUNT];
};

struct sprite_block {
    const char *name; /* ends at a `]` */
    const char *rows;
    const struct sprite_ink *inks; /* of a list of colours */
    uint16_t ink_count;
    uint16_t stride;
    uint8_t width, height, frames;
};

/* The block of `name` with exactly `height` rows, or NULL. */
const struct sprite_block *sprite_index_find(const char *name, int height);

#endif
