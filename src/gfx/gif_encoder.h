/* Writes an animated GIF that loops. Each frame holds only the pixels that changed. */
#ifndef BOOM_GFX_GIF_ENCODER_H
#define BOOM_GFX_GIF_ENCODER_H

#include <stdint.h>

#include "base/buffer.h"
#include "gfx/rect.h"

struct gif_encoder;

/* Begins a file in `out`, which it borrows. Returns NULL if there is no memory. */
struct gif_encoder *gif_encoder_open(struct buffer *out, struct size size);

/* Adds a picture of 0xRRGGBB pixels, row by row, to be shown for `ms`. */
void gif_encoder_add(struct gif_encoder *encoder, const uint32_t *rgb, int ms);

/* Ends the file and frees the encoder. Returns whether all of it was written. */
bool gif_encoder_close(struct gif_encoder *encoder);

#endif
