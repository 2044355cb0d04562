/* Sizes and rectangles, of cells or of pixels. */
#ifndef BOOM_GFX_RECT_H
#define BOOM_GFX_RECT_H

#include <stdbool.h>

#include "base/util.h"

struct size {
    int width, height;
};

struct rect {
    int x, y, width, height;
};

static inline bool size_fits(struct size size, struct size room)
{
    return size.width <= room.width && size.height <= room.height;
}

static inline struct size rect_size(struct rect rect)
{
    return (struct size){rect.width, rect.height};
}

static inline bool rect_contains(struct rect rect, int x, int y)
{
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

/* A rectangle of the given size in the middle of `outer`. */
static inline struct rect rect_centre(struct rect outer, int width, int height)
{
    return (struct rect){outer.x + (outer.width - width) / 2, outer.y + (outer.height - height) / 2,
                         width, height};
}

/* `rect` less `x` columns at each side and `y` rows at the top and at the bottom. */
static inline struct rect rect_inset(struct rect rect, int x, int y)
{
    return (struct rect){rect.x + x, rect.y + y, max_int(rect.width - 2 * x, 0),
                         max_int(rect.height - 2 * y, 0)};
}

/* What two rectangles have in common. It has no width or no height if that is nothing. */
static inline struct rect rect_overlap(struct rect a, struct rect b)
{
    int x = max_int(a.x, b.x), y = max_int(a.y, b.y);

    return (struct rect){x, y, max_int(min_int(a.x + a.width, b.x + b.width) - x, 0),
                         max_int(min_int(a.y + a.height, b.y + b.height) - y, 0)};
}

/* The cells that a rectangle of pixels touches, where a cell is `cell` pixels. */
static inline struct rect rect_in_cells(struct rect pixels, struct size cell)
{
    int x = pixels.x / cell.width, y = pixels.y / cell.height;

    return (struct rect){x, y, (pixels.x + pixels.width - 1) / cell.width + 1 - x,
                         (pixels.y + pixels.height - 1) / cell.height + 1 - y};
}

static inline struct rect rect_in_pixels(struct rect cells, struct size cell)
{
    return (struct rect){cells.x * cell.width, cells.y * cell.height, cells.width * cell.width,
                         cells.height * cell.height};
}

#endif
