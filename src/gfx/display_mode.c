#include "gfx/display_mode.h"

#include <pthread.h>

#include "gfx/ascii_fallback.h"

enum { ANSI_BLACK = 0, ANSI_BLUE = 4, ANSI_WHITE = 7, ANSI_GREY = 8, ANSI_BRIGHT = 8 };
enum {
    DARKEST_GREY = 232,
    LIGHT_GREY = 247,
    REAL_ATTRS = ATTR_BOLD | ATTR_UNDERLINE | ATTR_REVERSE
};

static const char *const names[PALETTE_COUNT] = {"night", "ember", "contrast", "colour-blind"};
const struct names palette_names = NAMES_OF_LIST(names);

/* clang-format off */
static const struct {
    uint8_t colours[PALETTE_COUNT];
    uint8_t ansi;
} roles[INK_COUNT] = {
    /*                   night ember contrast colour-blind */
    [INK_NONE]        = {{232,  232,  16,      232}, 0},
    [INK_BACK]        = {{232,  232,  16,      232}, 0},
    [INK_PANEL]       = {{234,  233,  16,      234}, 0},
    [INK_RAISED]      = {{237,  52,   238,     237}, 0},
    [INK_SELECTED]    = {{214,  202,  231,     220}, 11},
    [INK_LINE]        = {{60,   94,   250,     61},  8},
    [INK_DIM]         = {{103,  137,  250,     246}, 7},
    [INK_TEXT]        = {{252,  223,  231,     253}, 7},
    [INK_BRIGHT]      = {{231,  230,  231,     231}, 15},
    [INK_ON_SELECTED] = {{16,   16,   16,      16},  0},
    [INK_ACCENT]      = {{214,  208,  226,     220}, 11},
    [INK_KEY]         = {{117,  222,  51,      153}, 14},
    [INK_GOOD]        = {{84,   149,  46,      75},  10},
    [INK_WARN]        = {{221,  220,  226,     228}, 11},
    [INK_BAD]         = {{203,  197,  210,     208}, 9},
    [INK_GOLD]        = {{220,  220,  226,     220}, 11},
};
/* clang-format on */

uint8_t display_colour(const struct display_mode *display, uint8_t colour)
{
    if (colour >= INK_COUNT)
        return colour;
    if (display->depth != DEPTH_256)
        return colour_of_ansi(roles[colour].ansi);
    return roles[colour].colours[display->palette];
}

uint8_t display_ladder_colour(const struct display_mode *display, struct colour_ladder colour)
{
    if (display->depth == DEPTH_16 || display->depth == DEPTH_8)
        return colour_of_ansi(display->depth == DEPTH_16 ? colour.ansi16 : colour.ansi8);
    return colour.xterm;
}

/* What each of xterm's colours turns into. */
static struct {
    uint8_t ansi, dimmed;
    bool light;
} reduced[256];

static void reduce_colours(void)
{
    for (int colour = INK_COUNT; colour < 256; colour++) {
        uint32_t rgb = colour_rgb(colour);
        int strongest = max_int(rgb >> 16, max_int(rgb >> 8 & 0xff, rgb & 0xff));

        reduced[colour].ansi = colour_ansi(colour);
        reduced[colour].dimmed = colour_dimmed(colour);
        reduced[colour].light = strongest > 150;
    }
}

static bool is_dark_ansi(int ansi)
{
    return ansi == ANSI_BLACK || ansi == ANSI_GREY || ansi % ANSI_BRIGHT == ANSI_BLUE;
}

static void dim_ansi(struct cell *cell, enum depth depth)
{
    int faint = depth == DEPTH_16 ? ANSI_GREY : ANSI_BLUE;
    bool pixels = cell->attrs & ATTR_PIXELS;

    cell->fg = cell->fg || !pixels ? faint : ANSI_BLACK;
    cell->bg = cell->bg && pixels ? faint : ANSI_BLACK;
}

static void text_to_ansi(struct cell *cell, enum depth depth)
{
    if (depth == DEPTH_8) {
        cell->attrs |= cell->fg > ANSI_GREY ? ATTR_BOLD : 0;
        cell->fg = cell->fg == ANSI_GREY ? ANSI_WHITE : cell->fg % ANSI_BRIGHT;
        cell->bg %= ANSI_BRIGHT;
    }
    if (cell->fg == cell->bg)
        cell->fg = is_dark_ansi(cell->bg) ? ANSI_WHITE : ANSI_BLACK;
    if (cell->fg == ANSI_BLACK) /* bold black is grey */
        cell->attrs &= ~ATTR_BOLD;
}

static void to_ansi(struct cell *cell, enum depth depth, bool selected)
{
    cell->fg = selected ? ANSI_BLACK : reduced[cell->fg].ansi;
    cell->bg = reduced[cell->bg].ansi;
    if (cell->attrs & ATTR_DIMMED) {
        dim_ansi(cell, depth);
    } else if (!(cell->attrs & ATTR_PIXELS)) {
        text_to_ansi(cell, depth);
    } else if (depth == DEPTH_8) {
        cell->fg %= ANSI_BRIGHT;
        cell->bg %= ANSI_BRIGHT;
    }
}

static void to_no_colour(struct cell *cell)
{
    if (reduced[cell->bg].light && !(cell->attrs & ATTR_DIMMED))
        cell->attrs ^= ATTR_REVERSE;
    cell->fg = ANSI_WHITE;
    cell->bg = ANSI_BLACK;
}

/* Two pixels as one character that has their shape, where a half block will not do. */
static void pixels_to_shape(struct cell *cell, const struct display_mode *display)
{
    static const uint32_t shapes[2][4] = {{' ', U'▀', U'▄', U'█'}, {' ', '"', 'm', '#'}};
    bool above = reduced[cell->bg].light, below = reduced[cell->fg].light;
    uint8_t light = above ? cell->bg : cell->fg, dark = above ? cell->fg : cell->bg;

    cell->code = shapes[display->ascii][above + 2 * below];
    cell->attrs &= ~ATTR_PIXELS;
    cell->fg = light;
    /* A dark grey may be a panel's. A dark colour is a shadow, which would now fill the cell. */
    cell->bg = (above && below) || dark < DARKEST_GREY ? display_colour(display, INK_BACK) : dark;
}

static void to_ascii(struct cell *cell)
{
    cell->code = (unsigned char)ascii_likeness(cell->code);
    for (int i = 0; i < CELL_ACCENTS; i++)
        cell->accents[i] = 0;
}

static void to_256(struct cell *cell)
{
    if (cell->attrs & ATTR_DIMMED) {
        cell->fg = reduced[cell->fg].dimmed;
        cell->bg = reduced[cell->bg].dimmed;
    }
    if (cell->fg == cell->bg && cell->code != ' ' && !(cell->attrs & ATTR_PIXELS))
        cell->fg = reduced[cell->bg].light ? COLOUR_BLACK : LIGHT_GREY;
}

/* Cells that look alike are made alike, so that no bytes are spent on a change nobody sees. */
static void settle(struct cell *cell, enum depth depth)
{
    if (cell->attrs & ATTR_PIXELS && cell->fg == cell->bg)
        cell->code = ' ';
    cell->attrs &= REAL_ATTRS;
    if (cell->code == ' ' && !(cell->attrs & ~ATTR_BOLD)) {
        cell->attrs = 0;
        cell->fg = depth == DEPTH_256 ? COLOUR_WHITE : ANSI_WHITE;
    }
}

static void apply(const struct display_mode *display, struct cell *cell)
{
    bool selected = cell->bg == INK_SELECTED && !(cell->attrs & ATTR_PIXELS);

    if (cell->attrs & ATTR_IMAGE)
        cell->accents[0] = 0;
    cell->fg = display_colour(display, cell->fg);
    cell->bg = display_colour(display, cell->bg);
    if (cell->attrs & ATTR_DIMMED)
        cell->attrs &= ~(ATTR_BOLD | ATTR_REVERSE);
    if (cell->attrs & ATTR_PIXELS && !display_has_pixels(display))
        pixels_to_shape(cell, display);
    if (display->ascii)
        to_ascii(cell);

    if (display->depth == DEPTH_256)
        to_256(cell);
    else if (display->depth == DEPTH_NONE)
        to_no_colour(cell);
    else
        to_ansi(cell, display->depth, selected);
    settle(cell, display->depth);
}

struct cell display_convert_cell(const struct display_mode *display, struct cell cell)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, reduce_colours);
    apply(display, &cell);
    return cell;
}

void display_convert_grid(const struct display_mode *display, struct grid *grid)
{
    for (int i = 0; i < grid->width * grid->height; i++)
        grid->cells[i] = display_convert_cell(display, grid->cells[i]);
}
