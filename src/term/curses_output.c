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
    PIPE_BYTES_A_CELL = 128,
    LEAST_PIPE_SIZE = 16 * 1024,
    PAIR_CACHE_SIZE = 1024,
};

struct painter {
    SCREEN *screen;
    FILE *sink; /* the end of the pipe that curses writes to */
    int source;
    int batch_limit; /* cells that curses may write at a time, lest the pipe fill */
    int batch;
    bool unicode;
    struct buffer written;
    struct thrift thrift;

    struct grid shown; /* as drawn: only the few cells that change are worth a look_cell() */
    struct look look;
    bool known; /* the screen has `shown`, in `look` */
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

static SCREEN *start_in_dialect(FILE *sink, bool erases)
{
    const char *was = getenv("TERMINFO");
    char *saved = was ? strdup(was) : NULL;
    struct buffer entry = {0};
    SCREEN *screen = NULL;

    dialect_compile(erases, &entry);
    if (!entry.failed && setenv("TERMINFO", entry.data, 1) == 0)
        screen = newterm(DIALECT_NAME, sink, stdin);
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
    static const char *const stand_ins[] = {"screen-256color", "screen", "vt100"};
    static const int signals[] = {SIGINT, SIGTERM, SIGTSTP, SIGWINCH};
    struct sigaction ignore = {.sa_handler = SIG_IGN}, saved[COUNT(signals)];

    /* curses takes over any of these that it finds unclaimed. */
    for (int i = 0; i < COUNT(signals); i++)
        sigaction(signals[i], &ignore, &saved[i]);
    use_env(FALSE);

    SCREEN *screen = start_in_dialect(sink, erases);

    for (int i = 0; !screen && i < COUNT(stand_ins); i++)
        screen = newterm(stand_ins[i], sink, stdin);
    for (int i = 0; i < COUNT(signals); i++)
        sigaction(signals[i], &saved[i], NULL);
    return screen;
}

static bool open_pipe(struct painter *painter, struct error *error)
{
    int ends[2];
    int size = LEAST_PIPE_SIZE;

    if (pipe(ends) != 0)
        return error_system(error, "cannot make a pipe");
    painter->source = ends[0];
    painter->sink = fdopen(ends[1], "w");
    if (!painter->sink) {
        close(ends[1]);
        return error_set(error, "out of memory");
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
#ifdef F_GETPIPE_SZ
    size = max_int(fcntl(ends[0], F_GETPIPE_SZ), PIPE_BUF);
#endif
    painter->batch_limit = size / PIPE_BYTES_A_CELL;
    return true;
}

/* Has curses update the screen, and leaves what it wrote in `written`. */
static void run_curses(struct painter *painter)
{
    char bytes[8192];
    ssize_t count;

    painter->batch = 0;
    buffer_consume(&painter->written, painter->written.length);
    refresh();
    do {
        count = read(painter->source, bytes, sizeof bytes);
        buffer_add(&painter->written, bytes, count > 0 ? (size_t)count : 0);
    } while (count == sizeof bytes);
}

struct painter *painter_open(bool erases, struct error *error)
{
    struct painter *painter = calloc(1, sizeof *painter);

    if (!painter) {
        error_set(error, "out of memory");
        return NULL;
    }
    painter->source = -1;
    painter->unicode = choose_utf8_locale();
    if (open_pipe(painter, error) && !(painter->screen = start_curses(painter->sink, erases)))
        error_set(error, "cannot start curses: is the terminfo database installed?");
    if (!painter->screen) {
        painter_close(painter);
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
    run_curses(painter); /* its greeting is dropped: term/terminal.h sets the modes */
    return painter;
}

void painter_close(struct painter *painter)
{
    if (!painter)
        return;
    if (painter->screen) {
        endwin();
        delscreen(painter->screen);
    }
    if (painter->sink)
        fclose(painter->sink);
    if (painter->source >= 0)
        close(painter->source);
    buffer_free(&painter->written);
    grid_free(&painter->shown);
    free(painter);
}

void painter_limit(const struct painter *painter, struct look *look)
{
    look->ascii |= !painter->unicode;
    if (COLORS < 256)
        look->depth = max_int(look->depth, COLORS >= 8 ? DEPTH_8 : DEPTH_NONE);
}

/* Painting. */

static void send_batch(struct painter *painter, struct buffer *out)
{
    run_curses(painter);
    if (painter->written.failed) {
        buffer_free(&painter->written);
        out->failed = true;
    } else {
        thrift_copy(&painter->thrift, painter->written.data, out);
    }
}

/* alloc_pair() searches a tree. */
static short pair_of(struct painter *painter, uint8_t fg, uint8_t bg)
{
    struct cached_pair *cached = &painter->pairs[(fg * 61 + bg) % PAIR_CACHE_SIZE];

    if (painter->look.depth == DEPTH_NONE)
        return 0;
    if (cached->pair == 0 || cached->fg != fg || cached->bg != bg)
        *cached = (struct cached_pair){fg, bg, (short)max_int(alloc_pair(fg, bg), 0)};
    return cached->pair;
}

static void put_cell(struct painter *painter, const struct cell *cell, int width, int x, int y)
{
    wchar_t text[] = {(wchar_t)cell->code, cell->accents[0], cell->accents[1], 0};
    attr_t attrs = (cell->attrs & ATTR_BOLD ? A_BOLD : 0) |
                   (cell->attrs & ATTR_UNDERLINE ? A_UNDERLINE : 0) |
                   (cell->attrs & ATTR_REVERSE ? A_REVERSE : 0);
    short pair = pair_of(painter, cell->fg, cell->bg);
    bool fits = wcwidth(text[0]) == width;
    cchar_t character;

    /* A character newer than the C library would put the rest of its row out of step. */
    setcchar(&character, fits ? text : L"?", attrs, pair, NULL);
    for (int i = 0; i < (fits ? 1 : width); i++)
        mvadd_wchnstr(y, x + i, &character, 1);
}

static void paint_row(struct painter *painter, const struct cell *row, int y, struct buffer *out)
{
    int width = painter->shown.width;
    struct cell *shown = &painter->shown.cells[y * width];
    int previous = -1;

    if (painter->known && memcmp(row, shown, (size_t)width * sizeof *row) == 0)
        return;
    for (int x = 0; x < width; x++) {
        if (painter->known && memcmp(&row[x], &shown[x], sizeof *row) == 0)
            continue;

        struct cell cell = look_cell(&painter->look, row[x]);
        bool wide = x + 1 < width && row[x + 1].code == CELL_TAIL && !painter->look.ascii;

        shown[x] = row[x];
        if (cell.code == CELL_TAIL)
            continue;
        if (painter->batch >= painter->batch_limit)
            send_batch(painter, out);
        put_cell(painter, &cell, wide ? 2 : 1, x, y);
        /* curses may write the cells between two changes again. */
        painter->batch += previous < 0 ? 1 : x - previous;
        previous = x;
    }
}

static bool start_afresh(struct painter *painter, const struct grid *frame, struct buffer *out)
{
    static const char plain[] = "\033[m";

    if (!grid_resize(&painter->shown, frame->width, frame->height) ||
        resize_term(frame->height, frame->width) != OK)
        return false;
    buffer_add(out, plain, sizeof plain - 1);
    painter->thrift.held = (struct pen){0};
    clear();
    return true;
}

static bool shows_cells_alike(const struct look *a, const struct look *b)
{
    return a->depth == b->depth && a->ascii == b->ascii && a->palette == b->palette;
}

void painter_paint(struct painter *painter, const struct grid *frame, const struct look *look,
                   struct buffer *out)
{
    painter->known &= shows_cells_alike(&painter->look, look) &&
                      painter->shown.width == frame->width &&
                      painter->shown.height == frame->height;
    painter->look = *look;
    if (!painter->known && !start_afresh(painter, frame, out))
        return;
    for (int y = 0; y < frame->height; y++)
        paint_row(painter, &frame->cells[y * frame->width], y, out);
    if (painter->batch > 0)
        send_batch(painter, out);
    painter->known = true;
}

void painter_forget(struct painter *painter)
{
    painter->known = false;
}
