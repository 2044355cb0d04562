#include "gfx/canvas.h"

#include <string.h>

void canvas_begin(struct canvas *canvas, int width, int height, uint8_t colour)
{
    canvas->width = clamp_int(width, 0, CANVAS_MAX_WIDTH);
    canvas->height = clamp_int(height, 0, CANVAS_MAX_HEIGHT);
    memset(canvas->pixels, colour, (size_t)canvas->width * canvas->height);
}

void canvas_fill(struct canvas *canvas, struct rect area, uint8_t colour)
{
    int left = max_int(area.x, 0), right = min_int(area.x + area.width, canvas->width);
    int bottom = min_int(area.y + area.height, canvas->height);

    for (int y = max_int(area.y, 0); y < bottom && left < right; y++)
        memset(&canvas->pixels[y * canvas->width + left], colour, right - left);
}

/* The usual case, made quick: a row of cells with no holes, all in view. */
static bool show_solid(const struct canvas *canvas, int row, struct grid *grid, int x, int y)
{
    int width = canvas->width;
    const uint8_t *above = &canvas->pixels[2 * row * width], *below = above + width;
    const struct cell even = cell_of_pixels(0, 0), split = cell_of_pixels(0, 1);

    if (2 * row + 1 == canvas->height || memchr(above, INK_NONE, 2 * (size_t)width))
        return false;

    struct cell *cells = grid_claim(grid, x, y + row, width);

    for (int i = 0; cells && i < width; i++) {
        uint8_t bg = above[i], fg = below[i];

        cells[i] = even;
        cells[i].code += (fg != bg) * (split.code - even.code); /* a branch would be a coin toss */
        cells[i].fg = fg;
        cells[i].bg = bg;
    }
    return cells != NULL;
}

void canvas_show(const struct canvas *canvas, struct grid *grid, int x, int y)
{
    for (int row = 0; 2 * row < canvas->height; row++) {
        if (show_solid(canvas, row, grid, x, y))
            continue;
        for (int line = 2 * row; line < min_int(2 * row + 2, canvas->height); line++)
            for (int i = 0; i < canvas->width; i++)
                if (canvas_get(canvas, i, line) != INK_NONE)
                    grid_pixel(grid, x + i, 2 * y + line, canvas_get(canvas, i, line));
    }
}
