/* A picture in square pixels, which reaches the grid as half blocks. Drawing is clipped. */
#ifndef BOOM_GFX_CANVAS_H
#define BOOM_GFX_CANVAS_H

#include <stdint.h>

#include "gfx/grid.h"

enum { CANVAS_MAX_WIDTH = 256, CANVAS_MAX_HEIGHT = 180 };

/* Meant for the stack: only `width` times `height` bytes of it are ever touched. */
struct canvas {
    int width, height;
    uint8_t pixels[CANVAS_MAX_WIDTH * CANVAS_MAX_HEIGHT]; /* colours, row by row */
};

/* Sizes the canvas, up to the limits, and fills it with `colour`, which may be INK_NONE. */
void canvas_begin(struct canvas *canvas, int width, int height, uint8_t colour);

static inline bool canvas_contains(const struct canvas *canvas, int x, int y)
{
    return x >= 0 && y >= 0 && x < canvas->width && y < canvas->height;
}

static inline void canvas_put(struct canvas *canvas, int x, int y, uint8_t colour)
{
    if (canvas_contains(canvas, x, y))
        canvas->pixels[y * canvas->width + x] = colour;
}

/* INK_NONE beyond the edge. */
static inline uint8_t canvas_get(const struct canvas *canvas, int x, int y)
{
    return canvas_contains(canvas, x, y) ? canvas->pixels[y * canvas->width + x] : INK_NONE;
}

void canvas_fill(struct canvas *canvas, struct rect area, uint8_t colour);

/*
 * Draws the canvas with its top left in the cell (x, y), two pixels a cell. What lies behind shows
 * through INK_NONE. Without colour, or in ASCII, display_convert_cell() keeps the shapes of what is
 * light.
 */
void canvas_show(const struct canvas *canvas, struct grid *grid, int x, int y);

#endif
