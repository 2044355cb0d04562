/* Paints frames on a model of a simple terminal, which refuses any sequence that it does not know.
 */
#include "term/curses_output.h"

#include <stdlib.h>

#include "base/rng.h"
#include "base/text.h"
#include "gfx/block_canvas.h"
#include "support/suite.h"

enum { OWN = 256, UPPER = 0x2580, LOWER = 0x2584 };

struct model_cell {
    uint32_t code;
    int fg, bg;
    unsigned attrs;
};

static struct model_cell screen[GRID_MAX_HEIGHT][GRID_MAX_WIDTH], pen;
static int column, row;
static struct grid frame;
static struct curses_output *output;
static const struct display_mode best;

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
    for (int x = from; x < min_int(to, frame.width); x++)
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
        column += max_int(numbers[0], 1) * (*at == 'D' ? -1 : 1);
    } else if (*at == 'G' || *at == 'd') {
        *(*at == 'G' ? &column : &row) = max_int(numbers[0], 1) - 1;
    } else if (*at == 'K') {
        blank(row, numbers[0] ? 0 : column, numbers[0] ? column + 1 : frame.width);
    } else if (*at == 'J') {
        for (int y = row; y < frame.height; y++)
            blank(y, y == row ? column : 0, frame.width);
    } else if (*at == '@') { /* how curses writes the last cell without scrolling */
        int shift = max_int(numbers[0], 1);

        ck_assert_int_eq(row, frame.height - 1);
        memmove(&screen[row][column + shift], &screen[row][column],
                (size_t)(frame.width - column - shift) * sizeof pen);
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

    if (*at == '\r')
        column = 0;
    else if (*at == '\b')
        column--;
    else if (*at == '\n')
        ck_assert_int_lt(++row, frame.height);
    else if (at[0] == '\033' && at[1] == 'M')
        ck_assert_int_ge(--row, 0);
    else
        ck_assert_int_eq(*at, SHIFT_IN);
    return at + (*at == '\033' ? 2 : 1);
}

static void show(uint32_t code)
{
    int width = text_char_width(code);

    if (width < 0 || column + width > frame.width || row >= frame.height)
        ck_abort_msg("U+%04X at %d, %d", code, column, row);
    for (int i = 0; i < width; i++)
        screen[row][column++] =
            (struct model_cell){i ? CELL_TAIL : code, pen.fg, pen.bg, pen.attrs};
    column = min_int(column, frame.width - 1);
}

/* Drops what cannot be seen, and turns half blocks one way up. */
static struct model_cell as_seen(struct model_cell model_cell)
{
    if (model_cell.code == CELL_TAIL)
        return (struct model_cell){0};
    if (model_cell.code == ' ' && !(model_cell.attrs & ~ATTR_BOLD))
        return (struct model_cell){' ', 0, model_cell.bg, 0};
    return model_cell.code == UPPER && !model_cell.attrs
               ? (struct model_cell){LOWER, model_cell.bg, model_cell.fg, 0}
               : model_cell;
}

static void compare(const struct display_mode *display)
{
    for (int y = 0; y < frame.height; y++)
        for (int x = 0; x < frame.width; x++) {
            struct cell cell = display_convert_cell(display, *grid_cell(&frame, x, y));
            bool plain = display->depth == DEPTH_NONE;
            struct model_cell seen = as_seen(screen[y][x]);
            struct model_cell wanted = as_seen((struct model_cell){
                cell.code, plain ? OWN : cell.fg, plain ? OWN : cell.bg, cell.attrs});

            if (memcmp(&seen, &wanted, sizeof seen) != 0)
                ck_abort_msg("%d, %d has %x %d/%d %u, not %x %d/%d %u", x, y, seen.code, seen.fg,
                             seen.bg, seen.attrs, wanted.code, wanted.fg, wanted.bg, wanted.attrs);
        }
}

/* Returns how many bytes it took. */
static size_t paint(struct display_mode display)
{
    struct buffer out = {0};

    buffer_add(&out, "", 0);
    curses_output_paint(output, &frame, &display, NULL, &out);
    for (const char *at = out.data; *at;)
        if (at[0] == '\033' && at[1] == '[')
            at = apply_sequence(at + 2);
        else if ((unsigned char)*at < ' ')
            at = apply_control(at);
        else
            show(text_next(&at));
    compare(&display);
    ck_assert(display.depth == DEPTH_256 || !strstr(out.data, "8;5;"));

    size_t length = out.length;

    buffer_free(&out);
    return length;
}

static void begin(bool dec, int width, int height)
{
    struct error error;

    output = curses_output_open(dec, &error);
    ck_assert_msg(output, "%s", error.text);
    grid_resize(&frame, width, height);
}

static void draw_random_cells(struct rng *rng)
{
    static const char *const words[] = {
        "▄▄▀▄", "boom", "日本語", "é─│", "                  ", "aaaaaaaaaaaaaaaa"};
    struct style style = STYLE(1 + rng_below(rng, 40), 1 + rng_below(rng, 40),
                               rng_chance(rng, 20) ? rng_below(rng, 8) : 0);

    grid_text(&frame, rng_below(rng, frame.width + 4) - 4, rng_below(rng, frame.height), style,
              words[rng_below(rng, COUNT(words))]);
}

START_TEST(the_screen_always_shows_the_frame)
{
    struct display_mode display = {.depth = _i / 2};
    struct rng rng = {_i};

    begin(_i % 2, 40, 12);
    for (int round = 0; round < 400; round++) {
        if (round % 50 == 49)
            grid_resize(&frame, 1 + rng_below(&rng, 90), 1 + rng_below(&rng, 30));
        for (int i = rng_below(&rng, 12); i > 0; i--)
            draw_random_cells(&rng);
        /* curses cannot write a wide character into the last two cells. */
        grid_text(&frame, frame.width - 2, frame.height - 1, STYLE(1 + round % 40), "ab");
        if (round % 30 == 29)
            display.palette = rng_below(&rng, PALETTE_COUNT);
        if (round % 70 == 69)
            display.ascii = !display.ascii;
        paint(display);
    }
    curses_output_close(output);
}
END_TEST

START_TEST(a_still_screen_sends_nothing)
{
    begin(true, 80, 24);
    grid_text(&frame, 3, 3, STYLE(200, 17), "still");
    ck_assert_uint_gt(paint(best), 0);
    ck_assert_uint_eq(paint(best), 0);
    curses_output_invalidate(output);
    ck_assert_uint_gt(paint(best), 0);
}
END_TEST

START_TEST(a_list_that_moves_is_not_scrolled)
{
    begin(true, 80, 24);
    for (int first = 0; first < 9; first += 3) {
        grid_clear(&frame);
        for (int y = 0; y < 24; y++)
            grid_printf(&frame, 0, y, STYLE(200), "line %d of a long list", first + y);
        paint(best);
    }
}
END_TEST

START_TEST(a_frame_larger_than_the_pipe_gets_through)
{
    struct rng rng = {1};

    begin(false, GRID_MAX_WIDTH, 40);
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < frame.width * frame.height; i += 1 + round * 3)
            frame.cells[i] = (struct cell){.code = LOWER,
                                           .fg = 100 + rng_below(&rng, 50),
                                           .bg = 100 + rng_below(&rng, 50),
                                           .attrs = i % 8};
        ck_assert_uint_gt(paint(best), 100000);
    }
}
END_TEST

START_TEST(octants_are_written_whatever_the_c_library_knows)
{
    begin(false, 80, 4);
    for (unsigned pattern = 0; pattern < 256; pattern++)
        *grid_cell(&frame, pattern % 64, pattern / 64) =
            (struct cell){block_character(pattern, 4), {0}, 100, 200, ATTR_PIXELS};
    paint(best);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_screen_always_shows_the_frame, 0, 2 * DEPTH_COUNT);
    tcase_add_test(tests, a_still_screen_sends_nothing);
    tcase_add_test(tests, a_list_that_moves_is_not_scrolled);
    tcase_add_test(tests, a_frame_larger_than_the_pipe_gets_through);
    tcase_add_test(tests, octants_are_written_whatever_the_c_library_knows);
}
