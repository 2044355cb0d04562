/*
 * The art: sprites, read in place from the compiled-in files etc/art/SET/NAME.art. docs/art.md has
 * the format. A set is all the art that is drawn for one size of tile.
 */
#ifndef BOOM_GFX_SPRITE_H
#define BOOM_GFX_SPRITE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "gfx/display_mode.h"

/* Named for a tile's pixels. ART_16X16 is for images, and the others for block characters. */
enum art_set {
    ART_16X16,
    ART_12X12,
    ART_12X9,
    ART_12X6,
    ART_8X8,
    ART_8X6,
    ART_8X4,
    ART_6X5,
    ART_6X3,
    ART_HALF_BLOCKS,
    ART_SET_COUNT
};

enum { ART_LETTERS = 128 };

/* The letters whose colours are chosen when a sprite is drawn. */
enum {
    LETTER_TINT_LIGHT = '1',
    LETTER_TINT,
    LETTER_TINT_SHADE,
    LETTER_TINT_DARK,
    LETTER_ACCENT,
    LETTER_ACCENT_SHADE,
};

/* The colour of each letter. Both are 0 for one that is see-through. */
struct art_palette {
    uint32_t argb[ART_LETTERS];
    uint8_t xterm[DEPTH_COUNT][ART_LETTERS];
};

struct sprite {
    uint64_t name_hash;
    const char *rows;
    const struct art_palette *palette;
    int stride;       /* bytes from one row to the next */
    struct size size; /* of one frame */
    int frames;
};

/* The size of a tile in a set. */
struct size art_tile(enum art_set set);

/* The sprite called `name`, or NULL. It is quick, but for the first call, which reads the set. */
const struct sprite *sprite_find(enum art_set set, const char *name);

/* The letters of a row of a frame. `frame` wraps round. */
static inline const char *sprite_row(const struct sprite *sprite, int frame, int y)
{
    return sprite->rows + y * sprite->stride +
           (unsigned)frame % (unsigned)sprite->frames * (sprite->size.width + 1);
}

/* Reads every set. Fails, naming the file and line, if any art is malformed and so left out. */
bool art_load_all(struct error *error);

#endif
