/*
 * Sprites, read in place from the compiled-in files etc/art/NAME.art (docs/art.md has more):
 *
 *     ; a comment
 *     [slime]         a name, unique among all the files
 *     .A. ...         a block of rows for each size, with its frames side by side
 *     AkA AkA
 *     aaa aaa
 *                     a blank line, then the next size
 *     .AA. ....
 *     ...
 *
 * A letter is a colour of etc/art/inks.art, or one that the caller sets; `.` is see-through.
 */
#ifndef BOOM_GFX_SPRITE_H
#define BOOM_GFX_SPRITE_H

#include "base/error.h"
#include "gfx/canvas.h"
#include "gfx/display_mode.h"

/* What each letter is painted with. */
struct inks {
    uint8_t of[128];
};

/* A zeroed sprite draws nothing. */
struct sprite {
    const char *rows;
    int stride;        /* bytes from one row to the next */
    int width, height; /* of one frame, in letters */
    int frames;
    int zoom; /* pixels to a letter's side */
};

enum {
    SPRITE_FLIP_X = 1 << 0,
    SPRITE_FLIP_Y = 1 << 1,
    SPRITE_TRANSPOSE = 1 << 2, /* rows become columns, before any flip; square sprites only */
};

/* The common letters' colours in a look. Copy them, and set your own letters in the copy. */
const struct inks *sprite_inks(const struct display_mode *display);

/* Sets the letters that the list of colours `name` has, such as a map theme's. */
void sprite_add_inks(struct inks *inks, const char *name, const struct display_mode *display);

/*
 * The block of `name` that is `height` pixels tall: one drawn at that size, or else the largest
 * that can be enlarged to it. Zeroed if there is none. Quick enough to call for every frame.
 */
struct sprite sprite_find(const char *name, int height);

/* The letter at a pixel of a frame, or `.` beyond its edge. */
char sprite_letter(const struct sprite *sprite, int frame, int x, int y);

/* Draws with the top left at a pixel. `frame` wraps round, and `turn` is a set of SPRITE_ flags. */
void sprite_draw(struct canvas *canvas, int x, int y, const struct sprite *sprite, int frame,
                 int turn, const struct inks *inks);

/* False, naming the file and line, if any of the art is malformed and so has been left out. */
bool sprite_check(struct error *error);

#endif
