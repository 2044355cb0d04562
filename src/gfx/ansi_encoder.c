#include "gfx/ansi_encoder.h"

#include <string.h>

enum { UNKNOWN = -1 };

/* What we know of the terminal's state. */
struct pen {
    struct buffer *out;
    enum depth depth;
    int x, y, fg, bg, attrs;
};

static void move_to(struct pen *pen, int x, int y)
{
    if (y != pen->y)
        buffer_printf(pen->out, "\033[%d;%dH", y + 1, x + 1);
    else if (x != pen->x)
        buffer_printf(pen->out, "\033[%dC", x - pen->x);
    pen->x = x;
    pen->y = y;
}

static void set_attrs(struct pen *pen, int attrs)
{
    if (attrs == pen->attrs)
        return;
    buffer_printf(pen->out, "\033[0%s%s%sm", attrs & ATTR_BOLD ? ";1" : "",
                  attrs & ATTR_UNDERLINE ? ";4" : "", attrs & ATTR_REVERSE ? ";7" : "");
    pen->attrs = attrs;
    pen->fg = UNKNOWN;
    pen->bg = UNKNOWN;
}

/* `base` is 30 for the foreground and 40 for the background. */
static void add_colour(struct pen *pen, const char *before, int base, int colour)
{
    if (pen->depth == DEPTH_256)
        buffer_printf(pen->out, "%s%d;5;%d", before, base + 8, colour);
    else
        buffer_printf(pen->out, "%s%d", before, base + colour % 8 + (colour < 8 ? 0 : 60));
}

static void set_colours(struct pen *pen, const struct cell *cell)
{
    bool fg = cell->fg != pen->fg && (cell->code != ' ' || cell->attrs), bg = cell->bg != pen->bg;

    if (pen->depth == DEPTH_NONE || (!fg && !bg))
        return;
    if (fg) {
        add_colour(pen, "\033[", 30, cell->fg);
        pen->fg = cell->fg;
    }
    if (bg) {
        add_colour(pen, fg ? ";" : "\033[", 40, cell->bg);
        pen->bg = cell->bg;
    }
    buffer_add(pen->out, "m", 1);
}

static void update_row(struct pen *pen, int y, const struct cell *shown, const struct cell *next,
                       int width)
{
    for (int x = 0; x < width; x++) {
        if (next[x].code == CELL_TAIL || (shown && !memcmp(&shown[x], &next[x], sizeof *next)))
            continue;
        move_to(pen, x, y);
        set_attrs(pen, next[x].attrs);
        set_colours(pen, &next[x]);
        cell_dump(&next[x], pen->out);
        pen->x += x + 1 < width && next[x + 1].code == CELL_TAIL ? 2 : 1;
    }
}

void ansi_update(struct buffer *out, struct grid *shown, const struct grid *next, enum depth depth)
{
    struct pen pen = {out, depth, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN};
    bool afresh = shown->width != next->width || shown->height != next->height;
    int width = next->width;

    for (int y = 0; y < next->height; y++)
        update_row(&pen, y, afresh ? NULL : &shown->cells[y * width], &next->cells[y * width],
                   width);
    if (pen.y != UNKNOWN && (!afresh || grid_resize(shown, width, next->height)))
        memcpy(shown->cells, next->cells, sizeof(struct cell) * width * next->height);
}
