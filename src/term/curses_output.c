#define NCURSES_WIDECHAR 1

#include "term/curses_output.h"

#include <curses.h>
#include <fcntl.h>
#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#include "base/text.h"

/*
 * Every terminal that moves its cursor in the standard way understands these two stock entries.
 * Its own entry may not do: many that call themselves xterm cannot repeat a character as xterm's
 * entry says, and a player may ask for more colours than an entry admits to.
 */
#define COLOUR_ENTRY "screen-256color"
#define DEC_ENTRY    "vt100"

enum {
    /* More than curses writes for a cell, with room for a pipe's pages being only half used. */
    PIPE_BYTES_A_CELL = 128,
    LEAST_PIPE_SIZE = 16 * 1024,
    PAIR_CACHE_SIZE = 1024,
    /* curses writes up to this many unchanged cells again, rather than move past them. */
    REWRITTEN_CELLS = 8,
    /* Image cells get this foreground, so that curses writes the blank that replaces one. */
    IMAGE_FOREGROUND = 1,
};

struct curses_output {
    SCREEN *colour_screen, *dec_screen; /* the second may be NULL */
    FILE *sink;                         /* the end of the pipe that curses writes to */
    int source;
    int batch_limit; /* cells that curses may write at a time, or the pipe would fill */
    int batch;
    bool unicode;
    struct grid shown;                    /* as drawn: only the cells that change are converted */
    uint32_t row_hashes[GRID_MAX_HEIGHT]; /* of what each row of the terminal shows */
    struct display_mode display;
    bool known; /* the terminal shows `shown`, in `display` */
    struct cached_pair {
        uint8_t fg, bg;
        short pair; /* 0 if unused */
    } pairs[PAIR_CACHE_SIZE];
};

/*
 * curses asks the C library how wide a character is, and drops one that is newer than that library,
 * as the octants are on most systems. With this in its place, curses and the grid always agree.
 */
int wcwidth(wchar_t code) /* NOLINT(readability-inconsistent-declaration-parameter-name) */
{
    return code == 0 ? 0 : text_char_width((uint32_t)code);
}

/* Setting up. */

static bool choose_utf8_locale(void)
{
    static const char *const names[] = {"C.UTF-8", "", "en_US.UTF-8", "UTF-8"};
    char bytes[MB_LEN_MAX];

    for (int i = 0; i < COUNT(names) && strcmp(nl_langinfo(CODESET), "UTF-8") != 0; i++)
        setlocale(LC_CTYPE, names[i]);
    /* The first conversion is also what loads the C library's tables. */
    return wctomb(bytes, 0x2584) == 3;
}

static bool open_pipe(struct curses_output *output, struct error *error)
{
    int ends[2];
    int size = LEAST_PIPE_SIZE;

    if (pipe(ends) != 0)
        return error_system(error, "cannot make a pipe");
    output->source = ends[0];
    output->sink = fdopen(ends[1], "w");
    if (!output->sink) {
        close(ends[1]);
        return error_set(error, "out of memory");
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
#ifdef F_GETPIPE_SZ
    size = max_int(fcntl(ends[0], F_GETPIPE_SZ), PIPE_BUF);
#endif
    output->batch_limit = size / PIPE_BYTES_A_CELL;
    return true;
}

/* Has curses update the terminal, and adds what it wrote to `out`. */
static void run_curses(struct curses_output *output, struct buffer *out)
{
    char bytes[8192];
    ssize_t count;

    output->batch = 0;
    refresh();
    do {
        count = read(output->source, bytes, sizeof bytes);
        buffer_add(out, bytes, count > 0 ? (size_t)count : 0);
    } while (count == sizeof bytes);
}

static SCREEN *start_screen(struct curses_output *output, const char *entry, struct error *error)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGTSTP, SIGWINCH};
    struct sigaction ignore = {.sa_handler = SIG_IGN}, saved[COUNT(signals)];
    struct buffer greeting = {0};

    /* curses takes over any of these that it finds unclaimed. */
    for (int i = 0; i < COUNT(signals); i++)
        sigaction(signals[i], &ignore, &saved[i]);
    use_env(FALSE);

    SCREEN *screen = newterm(entry, output->sink, stdin);

    for (int i = 0; i < COUNT(signals); i++)
        sigaction(signals[i], &saved[i], NULL);
    if (!screen) {
        error_set(error, "cannot start curses: the terminfo database lacks %s", entry);
        return NULL;
    }
    start_color();
    use_default_colors();
    leaveok(stdscr, TRUE);
    idcok(stdscr, FALSE);
    typeahead(-1);
    /* Until it has been ended once and resumed, ncurses makes a write() of every cursor move. */
    refresh();
    endwin();
    run_curses(output, &greeting); /* which is dropped: term/terminal.h sets the modes */
    buffer_free(&greeting);
    return screen;
}

struct curses_output *curses_output_open(bool dec, struct error *error)
{
    struct curses_output *output = calloc(1, sizeof *output);

    if (!output) {
        error_set(error, "out of memory");
        return NULL;
    }
    output->source = -1;
    output->unicode = choose_utf8_locale();
    if (open_pipe(output, error) &&
        (output->colour_screen = start_screen(output, COLOUR_ENTRY, error)) != NULL &&
        (!dec || (output->dec_screen = start_screen(output, DEC_ENTRY, error)) != NULL))
        return output;
    curses_output_close(output);
    return NULL;
}

static void end_screen(SCREEN *screen)
{
    if (screen) {
        set_term(screen);
        endwin();
    }
}

void curses_output_close(struct curses_output *output)
{
    if (!output)
        return;
    end_screen(output->dec_screen);
    end_screen(output->colour_screen);
    if (output->dec_screen)
        delscreen(output->dec_screen);
    if (output->colour_screen)
        delscreen(output->colour_screen);
    if (output->sink)
        fclose(output->sink);
    if (output->source >= 0)
        close(output->source);
    grid_free(&output->shown);
    free(output);
}

bool curses_output_has_unicode(const struct curses_output *output)
{
    return output->unicode;
}

/* Painting. */

/* alloc_pair() searches a tree. */
static short pair_of(struct curses_output *output, uint8_t fg, uint8_t bg)
{
    struct cached_pair *cached = &output->pairs[(fg * 61 + bg) % PAIR_CACHE_SIZE];

    if (output->display.depth == DEPTH_NONE)
        return 0;
    if (cached->pair == 0 || cached->fg != fg || cached->bg != bg)
        *cached = (struct cached_pair){fg, bg, (short)max_int(alloc_pair(fg, bg), 0)};
    return cached->pair;
}

static struct cell convert(const struct curses_output *output, struct cell drawn)
{
    struct cell cell = display_convert_cell(&output->display, drawn);

    if (drawn.attrs & ATTR_IMAGE)
        cell.fg = IMAGE_FOREGROUND;
    return cell;
}

static void put_cell(struct curses_output *output, const struct cell *cell, int x, int y)
{
    wchar_t text[] = {(wchar_t)cell->code, cell->accents[0], cell->accents[1], 0};
    attr_t attrs = (cell->attrs & ATTR_BOLD ? A_BOLD : 0) |
                   (cell->attrs & ATTR_UNDERLINE ? A_UNDERLINE : 0) |
                   (cell->attrs & ATTR_REVERSE ? A_REVERSE : 0);
    cchar_t character;

    setcchar(&character, text, attrs, pair_of(output, cell->fg, cell->bg), NULL);
    mvadd_wchnstr(y, x, &character, 1);
}

/* Rows with the same characters have the same hash, whatever their colours. */
static uint32_t hash_row(const struct curses_output *output, const struct cell *row)
{
    uint32_t hash = 0;

    for (int x = 0; x < output->shown.width; x++)
        hash = hash * 31 +
               (display_has_pixels(&output->display) ? row[x].code : convert(output, row[x]).code);
    return hash;
}

/*
 * When a row becomes what another was, curses scrolls, which no call turns off. That would move the
 * images too, and simple emulators misread it. It does not if that other row is still there.
 */
static bool may_cause_scrolling(const struct curses_output *output, const uint32_t *old_hashes,
                                int y)
{
    for (int other = 0; other < output->shown.height && output->known; other++)
        if (other != y && old_hashes[other] == output->row_hashes[y])
            return true;
    return false;
}

static void mark_written(uint8_t *written, int width, int x)
{
    int left = max_int(x - REWRITTEN_CELLS, 0), right = min_int(x + REWRITTEN_CELLS + 1, width);

    if (written)
        memset(written + left, 1, (size_t)(right - left));
}

static void paint_row(struct curses_output *output, const struct cell *row, int y, uint8_t *written,
                      struct buffer *out)
{
    int width = output->shown.width;
    struct cell *shown = &output->shown.cells[y * width];
    int previous = -1;

    for (int x = 0; x < width; x++) {
        if (output->known && memcmp(&row[x], &shown[x], sizeof *row) == 0)
            continue;

        struct cell cell = convert(output, row[x]);

        shown[x] = row[x];
        mark_written(written, width, x);
        if (cell.code == CELL_TAIL)
            continue;
        if (output->batch >= output->batch_limit)
            run_curses(output, out);
        put_cell(output, &cell, x, y);
        output->batch += previous < 0 ? 1 : x - previous;
        previous = x;
    }
}

static bool start_afresh(struct curses_output *output, const struct grid *frame, struct buffer *out)
{
    bool plain = output->dec_screen && output->display.depth == DEPTH_NONE;
    /* curses fills its last cell from the one on the left, so a lone column gets a spare row. */
    int rows = frame->height + (frame->width == 1);

    set_term(plain ? output->dec_screen : output->colour_screen);
    if (!grid_resize(&output->shown, frame->width, frame->height) ||
        resize_term(rows, frame->width) != OK)
        return false;
    buffer_printf(out, "\033[m");
    clear();
    return true;
}

bool curses_output_will_clear(const struct curses_output *output, const struct grid *frame,
                              const struct display_mode *display)
{
    const struct display_mode *last = &output->display;

    return !output->known || output->shown.width != frame->width ||
           output->shown.height != frame->height || last->depth != display->depth ||
           last->ascii != display->ascii || last->palette != display->palette ||
           last->images != display->images || last->cell.width != display->cell.width ||
           last->cell.height != display->cell.height;
}

void curses_output_paint(struct curses_output *output, const struct grid *frame,
                         const struct display_mode *display, uint8_t *written, struct buffer *out)
{
    size_t row_size = (size_t)frame->width * sizeof *frame->cells;
    uint32_t old_hashes[GRID_MAX_HEIGHT];

    output->known = !curses_output_will_clear(output, frame, display);
    output->display = *display;
    if (!output->known && !start_afresh(output, frame, out))
        return;
    memcpy(old_hashes, output->row_hashes, sizeof old_hashes);
    for (int y = 0; y < frame->height; y++) {
        const struct cell *row = &frame->cells[y * frame->width];

        if (output->known && memcmp(row, &output->shown.cells[y * frame->width], row_size) == 0)
            continue;
        output->row_hashes[y] = hash_row(output, row);

        bool alone = may_cause_scrolling(output, old_hashes, y);

        if (alone && output->batch > 0)
            run_curses(output, out);
        paint_row(output, row, y, written ? &written[y * frame->width] : NULL, out);
        if (alone)
            run_curses(output, out);
    }
    if (output->batch > 0)
        run_curses(output, out);
    output->known = true;
}

void curses_output_invalidate(struct curses_output *output)
{
    output->known = false;
}
