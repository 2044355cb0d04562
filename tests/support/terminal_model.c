#include "support/terminal_model.h"

#include <stdlib.h>

#include "base/text.h"
#include "gfx/sprite_list.h"
#include "support/image_model.h"
#include "support/suite.h"

enum { OWN = 256 };

struct model_cell {
    uint32_t code;
    int fg, bg;
    unsigned attrs;
};

static struct model_cell screen[GRID_MAX_HEIGHT][GRID_MAX_WIDTH], pen;
static int column, row;
static struct size window, cell_pixels;

static void select_rendition(const int *codes, int count)
{
    static const unsigned attrs[] = {[1] = ATTR_BOLD, [4] = ATTR_UNDERLINE, [7] = ATTR_REVERSE};

    for (int i = 0; i < count; i++) {
        int code = codes[i], digit = code % 10;
        int *colour = code / 10 == 3 || code / 10 == 9 ? &pen.fg : &pen.bg;

        if (code == 0)
            pen = (struct model_cell){' ', OWN, OWN, 0};
        else if (code < COUNT(attrs))
            pen.attrs |= attrs[code];
        else if (code == 24 || code == 27)
            pen.attrs &= ~attrs[digit];
        else if (digit == 8)
            *colour = codes[i += 2];
        else
            *colour = digit == 9 ? OWN : digit + (code >= 90 ? 8 : 0);
    }
}

static void blank(int y, int from, int to)
{
    for (int x = from; x < min_int(to, window.width); x++)
        screen[y][x] = (struct model_cell){' ', OWN, OWN, 0};
}

static const char *apply_sequence(const char *at)
{
    int numbers[16] = {0}, count = 1;

    for (; *at < '@'; at++)
        if (*at == ';')
            count++;
        else
            numbers[count - 1] = numbers[count - 1] * 10 + *at - '0';
    if (*at == 'm') {
        select_rendition(numbers, count);
    } else if (*at == 'H') {
        row = max_int(numbers[0], 1) - 1;
        column = max_int(numbers[1], 1) - 1;
    } else if (*at == 'A' || *at == 'B') {
        row += max_int(numbers[0], 1) * (*at == 'A' ? -1 : 1);
    } else if (*at == 'C' || *at == 'D') {
        column = max_int(column + max_int(numbers[0], 1) * (*at == 'D' ? -1 : 1), 0);
    } else if (*at == 'G' || *at == 'd') {
        *(*at == 'G' ? &column : &row) = max_int(numbers[0], 1) - 1;
    } else if (*at == 'K') {
        blank(row, numbers[0] ? 0 : column, numbers[0] ? column + 1 : window.width);
    } else if (*at == 'J') {
        if (numbers[0] == 2)
            image_model_clear(window, cell_pixels);
        for (int y = row; y < window.height; y++)
            blank(y, y == row ? column : 0, window.width);
    } else if (*at == '@') { /* how curses writes the last cell without scrolling */
        int shift = max_int(numbers[0], 1);

        ck_assert_int_eq(row, window.height - 1);
        memmove(&screen[row][column + shift], &screen[row][column],
                (size_t)(window.width - column - shift) * sizeof pen);
        blank(row, column, column + shift);
    } else if (*at == 'h' || *at == 'l') {
        ck_assert_msg(at[-1] == '7', "a mode other than wrapping is changed");
    } else {
        ck_abort_msg("the sequence ends in '%c'", *at);
    }
    return at + 1;
}

static const char *apply_control(const char *at)
{
    enum { SHIFT_IN = 15 };
    static int saved_column, saved_row;

    if (at[0] == '\033' && at[1] == '7') {
        saved_column = column;
        saved_row = row;
        return at + 2;
    }
    if (at[0] == '\033' && at[1] == '8') {
        column = saved_column;
        row = saved_row;
        return at + 2;
    }

    if (*at == '\r')
        column = 0;
    else if (*at == '\b')
        column = max_int(column - 1, 0);
    else if (*at == '\n')
        ck_assert_int_lt(++row, window.height);
    else if (at[0] == '\033' && at[1] == 'M')
        ck_assert_int_ge(--row, 0);
    else if (*at != SHIFT_IN)
        ck_abort_msg("the control character %d", *at);
    return at + (*at == '\033' ? 2 : 1);
}

static void show(uint32_t code)
{
    int width = text_char_width(code);

    if (width < 0 || column < 0 || column + width > window.width || row >= window.height)
        ck_abort_msg("U+%04X at %d, %d", code, column, row);
    image_model_wipe(column, row);
    for (int i = 0; i < width; i++)
        screen[row][column++] =
            (struct model_cell){i ? CELL_TAIL : code, pen.fg, pen.bg, pen.attrs};
    column = min_int(column, window.width - 1);
}

/* Drops what cannot be seen. */
static struct model_cell as_seen(struct model_cell model_cell)
{
    if (model_cell.code == CELL_TAIL)
        return (struct model_cell){0};
    if (model_cell.code == ' ' && !(model_cell.attrs & ~ATTR_BOLD))
        return (struct model_cell){' ', 0, model_cell.bg, 0};
    return model_cell;
}

static void compare_cells(const struct grid *frame, const struct display_mode *display)
{
    for (int y = 0; y < window.height; y++)
        for (int x = 0; x < window.width; x++) {
            struct cell cell = display_convert_cell(display, *grid_cell(frame, x, y));
            bool plain = display->depth == DEPTH_NONE;
            struct model_cell seen = as_seen(screen[y][x]);
            struct model_cell wanted = as_seen((struct model_cell){
                cell.code, plain ? OWN : cell.fg, plain ? OWN : cell.bg, cell.attrs});

            if (memcmp(&seen, &wanted, sizeof seen) != 0)
                ck_abort_msg("%d, %d has %x %d/%d %u, not %x %d/%d %u", x, y, seen.code, seen.fg,
                             seen.bg, seen.attrs, wanted.code, wanted.fg, wanted.bg, wanted.attrs);
        }
}

static void fill_backgrounds(uint32_t *rgb, struct size pixels)
{
    for (int y = 0; y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++)
            rgb[y * pixels.width + x] =
                colour_rgb((uint8_t)screen[y / cell_pixels.height][x / cell_pixels.width].bg);
}

/* Sixel has a hundred levels of each colour. */
static bool is_near(uint32_t a, uint32_t b)
{
    for (int shift = 0; shift < 24; shift += 8)
        if (abs_int((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) > 2)
            return false;
    return true;
}

static void compare_pixels(const struct grid *frame, const struct display_mode *display)
{
    struct size pixels = rect_size(rect_in_pixels(grid_rect(frame), cell_pixels));
    uint32_t *seen = calloc((size_t)pixels.width * (size_t)pixels.height, sizeof *seen);
    uint32_t *wanted = calloc((size_t)pixels.width * (size_t)pixels.height, sizeof *wanted);
    int rows = frame->height - (display->images == IMAGES_SIXEL);
    struct placements visible = {0};

    fill_backgrounds(seen, pixels);
    image_model_paint(seen);
    sprite_list_visible(frame, display->cell, &visible);
    sprite_list_paint(frame, &visible, display, grid_rect(frame), wanted);
    for (int i = 0; i < pixels.width * rows * cell_pixels.height; i++)
        if (seen[i] != wanted[i] && !is_near(seen[i], wanted[i]))
            ck_abort_msg("pixel %d, %d is %06x, not %06x", i % pixels.width, i / pixels.width,
                         seen[i], wanted[i]);
    placements_free(&visible);
    free(seen);
    free(wanted);
}

void terminal_model_feed(const char *bytes, const struct grid *frame,
                         const struct display_mode *display)
{
    if (window.width != frame->width || window.height != frame->height ||
        (display->cell.width > 0 &&
         memcmp(&cell_pixels, &display->cell, sizeof cell_pixels) != 0)) {
        window = (struct size){frame->width, frame->height};
        cell_pixels = display->cell;
        image_model_clear(window, cell_pixels);
    }
    for (const char *at = bytes; *at;) {
        if (at[0] == '\033' && at[1] == '[')
            at = apply_sequence(at + 2);
        else if (at[0] == '\033' && at[1] == '_')
            at = image_model_kitty(at + 2, column, row);
        else if (at[0] == '\033' && at[1] == 'P')
            at = image_model_sixel(at + 2, column, row);
        else if ((unsigned char)*at < ' ')
            at = apply_control(at);
        else
            show(text_next(&at));
    }
}

void terminal_model_compare(const struct grid *frame, const struct display_mode *display)
{
    compare_cells(frame, display);
    if (display->images != IMAGES_NONE)
        compare_pixels(frame, display);
    else
        ck_assert_int_eq(image_model_count(), 0);
}
