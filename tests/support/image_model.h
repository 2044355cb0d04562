/* Decodes kitty's graphics commands and sixel images, as a terminal would. */
#ifndef BOOM_TESTS_SUPPORT_IMAGE_MODEL_H
#define BOOM_TESTS_SUPPORT_IMAGE_MODEL_H

#include <stdint.h>

#include "gfx/rect.h"

/* Forgets all sixel pixels. Kitty's images stay until they are deleted. */
void image_model_clear(struct size cells, struct size cell_pixels);

/* Each takes what follows `ESC _` or `ESC P`, and returns what follows its end. */
const char *image_model_kitty(const char *at, int column, int row);
const char *image_model_sixel(const char *at, int column, int row);

/* Text has been written to a cell, which wipes sixel pixels. */
void image_model_wipe(int column, int row);

/* How many images the terminal holds, of either kind. */
int image_model_count(void);

/* Paints the images over `rgb`, which has the window's pixels. */
void image_model_paint(uint32_t *rgb);

#endif
