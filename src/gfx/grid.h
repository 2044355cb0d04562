/*
 * A screen as a grid of cells. Everything is drawn here, once, in full colour and in Unicode;
 * display_convert_cell() then brings it down to what the terminal can show. Drawing is clipped, so
 * any coordinates are safe.
 */
#ifndef BOOM_GFX_GRID_H
#define BOOM_GFX_GRID_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/util.h"
#include "gfx/colour.h"
#include "gfx/rect.h"

enum { GRID_MAX_WIDTH = 512, GRID_MAX_HEIGHT = 200, CELL_ACCENTS = 2 };

enum {
    ATTR_BOLD = 1 << 0,
    ATTR_UNDERLINE = 1 << 1,
    ATTR_REVERSE = 1 << 2,

    /* The rest are for display_convert_cell(), which removes them. */
    ATTR_DIMMED = 1 << 3,
    ATTR_PIXELS = 1 << 4, /* a block character: pixels of `fg` among those of `bg` */
    ATTR_IMAGE = 1 << 5,  /* blank, and covered by images: see gfx/sprite_list.h */
};

/* The code of the cell that a wide character's right half takes. */
enum { CELL_TAIL = 0 };

/* Has no padding, so cells can be compared with memcmp(). */
struct cell {
    uint32_t code;
    uint16_t accents[CELL_ACCENTS]; /* combining characters, or 0 */
    uint8_t fg, bg;
    uint16_t attrs;
};

/* The lower half block, because the upper one leaves hairlines in xterm. */
static inline struct cell cell_of_pixels(uint8_t above, uint8_t below)
{
    return (struct cell){above == below ? ' ' : 0x2584, {0}, below, above, ATTR_PIXELS};
}

/* A cell that shows the images of `picture` and of all later ones. */
static inline struct cell cell_of_image(uint8_t bg, int picture)
{
    return (struct cell){' ', {(uint16_t)picture}, INK_TEXT, bg, ATTR_IMAGE};
}

static inline int cell_first_picture(const struct cell *cell)
{
    return cell->accents[0];
}

static inline bool cell_has_text(const struct cell *cell)
{
    return cell->code != ' ' && !(cell->attrs & ATTR_PIXELS);
}

/* Adds the cell's character and its accents to `out` as UTF-8. */
void cell_dump(const struct cell *cell, struct buffer *out);

/* A colour left as INK_NONE keeps the cell's background, or gives INK_TEXT as the foreground. */
struct style {
    uint8_t fg, bg, attrs;
};

/* STYLE(fg), STYLE(fg, bg) or STYLE(fg, bg, attrs). */
#define STYLE(...) ((struct style){.fg = __VA_ARGS__})

static inline void cell_set(struct cell *cell, uint32_t code, struct style style)
{
    *cell = (struct cell){.code = code,
                          .fg = style.fg ? style.fg : INK_TEXT,
                          .bg = style.bg ? style.bg : cell->bg,
                          .attrs = style.attrs};
}

struct sprite_list;

/* A zeroed grid is empty. A whole grid's cells lie row by row: `cells[y * width + x]`. */
struct grid {
    struct cell *cells;
    int width, height;
    struct sprite_list *sprites; /* borrowed; a display with images needs it */
    /* Private: where a part lies in the whole, and how much of it shows. */
    int stride, left, top;
    struct rect clip;
};

/* Sizes a whole grid, up to the GRID_MAX_ limits, and clears it. Out of memory, it is empty. */
bool grid_resize(struct grid *grid, int width, int height);
void grid_free(struct grid *grid);

/* A window on `area`, with coordinates of its own from 0. It shares the cells: never free it. */
struct grid grid_part(const struct grid *grid, struct rect area);

/* All of the grid. */
struct rect grid_rect(const struct grid *grid);

/* The cell at a place, or NULL if that is clipped. */
static inline struct cell *grid_cell(const struct grid *grid, int x, int y)
{
    if (!rect_contains(grid->clip, x, y))
        return NULL;
    return &grid->cells[(grid->top + y) * grid->stride + grid->left + x];
}

/*
 * The first of `width` cells in a row that the caller will overwrite, or NULL if any is clipped.
 * A wide character that would be cut in two is blanked.
 */
struct cell *grid_claim(struct grid *grid, int x, int y, int width);

/* Blanks the grid to INK_BACK. A whole one also forgets its sprites. */
void grid_clear(struct grid *grid);

/* Fills `area` with a character one column wide. */
void grid_fill(struct grid *grid, struct rect area, uint32_t code, struct style style);

/* Draws one character and returns its width. One that must never be shown is skipped. */
int grid_put(struct grid *grid, int x, int y, uint32_t code, struct style style);

/* Text is UTF-8. These return the column after its end. */
int grid_text(struct grid *grid, int x, int y, struct style style, const char *text);
int grid_printf(struct grid *grid, int x, int y, struct style style, const char *format, ...)
    PRINTF_LIKE(5, 6);

enum align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

/* One line of text within `width` columns from `x`. What is too long ends in an ellipsis. */
void grid_label(struct grid *grid, int x, int y, int width, enum align align, struct style style,
                const char *text);

/*
 * Text broken at spaces and newlines to fit `area`. Returns how many rows all of it needs, which
 * may be more than were drawn: an area of no height only measures.
 */
int grid_wrap(struct grid *grid, struct rect area, enum align align, struct style style,
              const char *text);

/* Blanks `area` and draws a frame just inside its edge, with `title` (or NULL) let into the top. */
void grid_box(struct grid *grid, struct rect area, struct style style, const char *title);

/* A bar `width` columns long, filled in the ratio of `value` to `most`. */
void grid_meter(struct grid *grid, int x, int y, int width, int value, int most, uint8_t colour);

/* Darkens what has been drawn in `area`, to set a dialog off from what lies behind it. */
void grid_dim(struct grid *grid, struct rect area);

/* Sets half of a cell, so `y` counts half rows. Finer pixels are for gfx/picture.h. */
void grid_pixel(struct grid *grid, int x, int y, uint8_t colour);

#endif
