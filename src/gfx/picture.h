/*
 * Sprites in a rectangle of a grid. Whoever draws one gives places and depths, and need not know
 * whether it ends as block characters in the cells or as images in the grid's sprite list.
 */
#ifndef BOOM_GFX_PICTURE_H
#define BOOM_GFX_PICTURE_H

#include "gfx/block_canvas.h"

/* How large a picture's tiles are, and what they are drawn with. */
struct picture_scale {
    enum art_set art;
    struct size tile, cell; /* in the picture's pixels */
    bool images;
};

/*
 * Sets `scale` to the nth that `display` has, from the largest at 0, and returns false after the
 * last. Tiles are about square in all of them. A display without pixels has none.
 */
bool picture_scale_at(const struct display_mode *display, int n, struct picture_scale *scale);

/* The cells that some pixels take. */
struct size picture_cells(const struct picture_scale *scale, struct size pixels);

/* The pixels that a sprite of the scale's art takes. */
struct size picture_sprite_size(const struct picture_scale *scale, const struct sprite *sprite);

enum { PICTURE_MAX_DEPTH = 0xffff };

struct picture {
    struct grid grid; /* the part that it covers */
    const struct display_mode *display;
    struct picture_scale scale;
    const struct scenery *scenery;
    struct placements placements; /* in its own pixels */
    struct buffer labels;
};

/* A picture starts see-through. It never replaces text, so blank its area if it is to be whole. */
void picture_begin(struct picture *picture, struct grid *grid, struct rect area,
                   const struct display_mode *display, const struct picture_scale *scale);

/*
 * Draws with the top left at a pixel, in front of whatever has a lesser depth. A bitmap with no
 * width is given the size of its sprite at the picture's scale.
 */
void picture_draw(struct picture *picture, int x, int y, int depth, struct bitmap bitmap);

/*
 * Has `draw` draw the sprites that seldom change, which must come first and cover the picture. It
 * is not called if those of the last frame will do: `key` must be bytes that, with the picture's
 * size and scale, decide them.
 */
void picture_draw_scenery(struct picture *picture, const void *key, size_t size,
                          void (*draw)(void *context), void *context);

void picture_fill(struct picture *picture, struct rect pixels, int depth, uint8_t colour);

/* Writes text from the cell that holds a pixel. It shows where nothing lies in front of it. */
void picture_label(struct picture *picture, int x, int y, int depth, struct style style,
                   const char *text);

/* Puts the picture in its grid, and frees what it holds. */
void picture_end(struct picture *picture);

#endif
