#include "term/curses_output.h"

#define NCURSES_WIDECHAR 1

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

#include "term/sgr_optimise.h"
#include "term/terminfo_entry.h"

enum {
    /* More than curses writes for a cell, with room for a pipe's pages being only half used. */
    PIPE_BYTES_PER_CELL = 128,
    MIN_PIPE_SIZE = 16 * 1024,
    PAIR_CACHE_SIZE = 1024,
};

struct curses_output {
    SCREEN *screen;
    FILE *sink; /* the end of the pipe that curses writes to */
    int source;
    int batch_limit; /* cells that curses may write at a time, lest the pipe fill */
    int batch;
    bool unicode;
    struct buffer written;
    struct sgr_optimiser optimiser;

    struct grid
        shown; /* as drawn: only the few cells that change are worth a display_convert_cell() */
    struct display_mode display;
    bool known; /* the terminal shows `shown`, in `display` */
    struct cached_pair {
        uint8_t fg, bg;
        short pair; /* 0 if unused */
    } pairs[PAIR_CACHE_SIZE];
};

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

static SCREEN *start_with_own_entry(FILE *sink, bool erases)
{
    const char *was = getenv("TERMINFO");
    char *saved = was ? strdup(was) : NULL;
    struct buffer entry = {0};
    SCREEN *screen = NULL;

    terminfo_entry_compile(erases, &entry);
    if (!entry.failed && setenv("TERMINFO", entry.data, 1) == 0)
        screen = newterm(TERMINFO_ENTRY_NAME, sink, stdin);
    if (saved)
        setenv("TERMINFO", saved, 1);
    else
        unsetenv("TERMINFO");
    free(saved);
    buffer_free(&entry);
    return screen;
}

/* Some builds of ncurses ignore root's $TERMINFO. These entries are the plainest in their class. */
static SCREEN *start_curses(FILE *sink, bool erases)
{
    static const char *const fallbacks[] = {"screen-256color", "screen", "vt100"};
    static const int signals[] = {SIGINT, SIGTERM, SIGTSTP, SIGWINCH};
    struct sigaction ignore = {.sa_handler = SIG_IGN}, saved[COUNT(signals)];

    /* curses takes over any of these that it finds unclaimed. */
    for (int i = 0; i < COUNT(signals); i++)
        sigaction(signals[i], &ignore, &saved[i]);
    use_env(FALSE);

    SCREEN *screen = start_with_own_entry(sink, erases);

    for (int i = 0; !screen && i < COUNT(fallbacks); i++)
        screen = newterm(fallbacks[i], sink, stdin);
    for (int i = 0; i < COUNT(signals); i++)
        sigaction(signals[i], &saved[i], NULL);
    return screen;
}

static bool open_pipe(struct curses_output *output, struct error *error)
{
    int ends[2];
    int size = MIN_PIPE_SIZE;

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
    output->batch_limit = size / PIPE_BYTES_PER_CELL;
    return true;
}

/* Has curses refresh, and leaves what it wrote in `written`. */
static void refresh_to_buffer(struct curses_output *output)
{
    char bytes[8192];
    ssize_t count;

    output->batch = 0;
    buffer_consume(&output->written, output->written.length);
    refresh();
    do {
        count = read(output->source, bytes, sizeof bytes);
        buffer_add(&output->written, bytes, count > 0 ? (size_t)count : 0);
    } while (count == sizeof bytes);
}

struct curses_output *curses_output_open(bool erases, struct error *error)
{
    struct curses_output *output = calloc(1, sizeof *output);

    if (!output) {
        error_set(error, "out of memory");
        return NULL;
    }
    output->source = -1;
    output->unicode = choose_utf8_locale();
    if (open_pipe(output, error) && !(output->screen = start_curses(output->sink, erases)))
        error_set(error, "cannot start curses: is the terminfo database installed?");
    if (!output->screen) {
        curses_output_close(output);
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
    refresh_to_buffer(output); /* its start-up output is dropped: term/terminal.h sets the modes */
    return output;
}

void curses_output_close(struct curses_output *output)
{
    if (!output)
        return;
    if (output->screen) {
        endwin();
        delscreen(output->screen);
    }
    if (output->sink)
        fclose(output->sink);
    if (output->source >= 0)
        close(output->source);
    buffer_free(&output->written);
    grid_free(&output->shown);
    free(output);
}

void curses_output_limit(const struct curses_output *output, struct display_mode *display)
{
    display->ascii |= !output->unicode;
    if (COLORS < 256)
        display->depth = max_int(display->depth, COLORS >= 8 ? DEPTH_8 : DEPTH_NONE);
}

/* Painting. */

static void send_batch(struct curses_output *output, struct buffer *out)
{
    refresh_to_buffer(output);
    if (output->written.failed) {
        buffer_free(&output->written);
        out->failed = true;
    } else {
        sgr_optimise(&output->optimiser, output->written.data, out);
    }
}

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

static void put_cell(struct curses_output *output, const struct cell *cell, int width, int x, int y)
{
    wchar_t text[] = {(wchar_t)cell->code, cell->accents[0], cell->accents[1], 0};
    attr_t attrs = (cell->attrs & ATTR_BOLD ? A_BOLD : 0) |
                   (cell->attrs & ATTR_UNDERLINE ? A_UNDERLINE : 0) |
                   (cell->attrs & ATTR_REVERSE ? A_REVERSE : 0);
    short pair = pair_of(output, cell->fg, cell->bg);
    bool fits = wcwidth(text[0]) == width;
    cchar_t character;

    /* A character newer than the C library would put the rest of its row out of step. */
    setcchar(&character, fits ? text : L"?", attrs, pair, NULL);
    for (int i = 0; i < (fits ? 1 : width); i++)
        mvadd_wchnstr(y, x + i, &character, 1);
}

static void paint_row(struct curses_output *output, const struct cell *row, int y,
                      struct buffer *out)
{
    int width = output->shown.width;
    struct cell *shown = &output->shown.cells[y * width];
    int previous = -1;

    if (output->known && memcmp(row, shown, (size_t)width * sizeof *row) == 0)
        return;
    for (int x = 0; x < width; x++) {
        if (output->known && memcmp(&row[x], &shown[x], sizeof *row) == 0)
            continue;

        struct cell cell = display_convert_cell(&output->display, row[x]);
        bool wide = x + 1 < width && row[x + 1].code == CELL_TAIL && !output->display.ascii;

        shown[x] = row[x];
        if (cell.code == CELL_TAIL)
            continue;
        if (output->batch >= output->batch_limit)
            send_batch(output, out);
        put_cell(output, &cell, wide ? 2 : 1, x, y);
        /* curses may write the cells between two changes again. */
        output->batch += previous < 0 ? 1 : x - previous;
        previous = x;
    }
}

static bool reset_output(struct curses_output *output, const struct grid *frame, struct buffer *out)
{
    static const char plain[] = "\033[m";

    if (!grid_resize(&output->shown, frame->width, frame->height) ||
        resize_term(frame->height, frame->width) != OK)
        return false;
    buffer_add(out, plain, sizeof plain - 1);
    output->optimiser.held = (struct pen){0};
    clear();
    return true;
}

static bool shows_cells_alike(const struct display_mode *a, const struct display_mode *b)
{
    return a->depth == b->depth && a->ascii == b->ascii && a->palette == b->palette;
}

void curses_output_paint(struct curses_output *output, const struct grid *frame,
                         const struct display_mode *display, struct buffer *out)
{
    output->known &= shows_cells_alike(&output->display, display) &&
                     output->shown.width == frame->width && output->shown.height == frame->height;
    output->display = *display;
    if (!output->known && !reset_output(output, frame, out))
        return;
    for (int y = 0; y < frame->height; y++)
        paint_row(output, &frame->cells[y * frame->width], y, out);
    if (output->batch > 0)
        send_batch(output, out);
    output->known = true;
}

void curses_output_invalidate(struct curses_output *output)
{
    output->known = false;
}
