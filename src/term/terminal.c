#include "term/terminal.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "term/modes.h"
#include "term/tty.h"

#define ASK_STATUS "\033[5n"
#define ASK_KITTY  "\033[?u"

#define ASK_MODES "\033[?2026$p\033[?9001$p"
/* Nearly every terminal answers this, and in order: so by then all earlier answers are in. */
#define ASK_ATTRIBUTES "\033[c"

#define CLEAR_SCREEN "\033[H\033[2J"
#define WRAP_OFF     "\033[?7l"
#define WRAP_ON      "\033[?7h"

enum {
    SYNC_MODE = 2026,
    WIN32_MODE = 9001,
    GNU_SCREEN_MODEL = 83,
    FIRST_ANSWER_MS = 700, /* a terminal that is silent for this long may never answer */
    LEAVE_MS = 2000,
    SIXEL_TRIAL_MS = 2000,
    PRESSES_ON_TRUST = 3,
    KEPT_CAPACITY = 16 * 1024,
};

struct mode {
    const char *on, *off;
};

static const struct mode key_modes[] = {
    {"", ""}, {MODE_KITTY_ON, MODE_KITTY_OFF}, {MODE_WIN32_ON, MODE_WIN32_OFF}};
static const struct mode mouse_modes[] = {
    {"", ""}, {MODE_CLICKS_ON, MODE_CLICKS_OFF}, {MODE_POINTER_ON, MODE_POINTER_OFF}};

static void queue_text(struct terminal *terminal, const char *text)
{
    buffer_add(&terminal->unsent, text, strlen(text));
}

/* All that undoes the present modes. A crash may come in the middle of a frame. */
static const char *reset_sequence(const struct terminal *terminal, bool crashed,
                                  char out[TTY_RESET_SIZE])
{
    static const char *const image_resets[] = {
        [IMAGES_NONE] = "", [IMAGES_KITTY] = KITTY_RESET, [IMAGES_SIXEL] = SIXEL_RESET};
    const struct capabilities *capabilities = &terminal->capabilities;

    snprintf(out, TTY_RESET_SIZE, "%s%s%s%s" MODE_REPORTS_OFF "\033[m%s" WRAP_ON "%s",
             crashed ? image_resets[frame_output_images(&terminal->output)] : "",
             crashed && terminal->syncs ? MODE_SYNC_OFF : "", key_modes[terminal->keys].off,
             mouse_modes[terminal->mouse].off, capabilities->own_screen ? "" : CLEAR_SCREEN,
             capabilities->leave);
    return out;
}

static void prepare_for_crash(const struct terminal *terminal)
{
    char text[TTY_RESET_SIZE];

    tty_set_reset_sequence(reset_sequence(terminal, true, text));
}

static void handle_sequence(void *context, const struct escape_sequence *sequence)
{
    struct terminal *terminal = context;

    terminal->graphics_changed |= graphics_support_take(&terminal->graphics, sequence);

    if (sequence->type == SEQUENCE_INPUT && terminal->entered) {
        if (terminal->keys != KEY_MODE_PLAIN && input_is_press(&sequence->input) &&
            sequence->input.stroke == STROKE_PRESS)
            terminal->presses = min_int(terminal->presses + 1, PRESSES_ON_TRUST);
        terminal->on_input(terminal->context, &sequence->input);
    } else if (sequence->type == SEQUENCE_CURSOR && terminal->measuring_width) {
        terminal->measuring_width = false;
        terminal->graphics.wide_blocks = sequence->number == 1 && sequence->second == 3;
        terminal->graphics_changed = true;
    } else if (sequence->type == SEQUENCE_STATUS) {
        pacer_answered(&terminal->pacer, terminal->now_ms);
    } else if (sequence->type == SEQUENCE_ATTRIBUTES) {
        terminal->answers = true;
        terminal->pending_queries = max_int(terminal->pending_queries - 1, 0);
    } else if (sequence->type == SEQUENCE_KITTY) {
        terminal->best_keys = KEY_MODE_KITTY;
    } else if (sequence->type == SEQUENCE_MODEL) {
        terminal->mouse_eats_escape = sequence->number == GNU_SCREEN_MODEL;
    } else if (sequence->type == SEQUENCE_MODE) {
        terminal->syncs |= sequence->number == SYNC_MODE;
        if (sequence->number == WIN32_MODE && terminal->best_keys == KEY_MODE_PLAIN)
            terminal->best_keys = KEY_MODE_WIN32;
        prepare_for_crash(terminal);
    }
}

bool terminal_enter(struct terminal *terminal, bool ascii, int64_t now_ms, struct error *error)
{
    prepare_for_crash(terminal);
    if (!tty_make_raw(error))
        return false;
    terminal->entered = true;
    terminal->decoder = (struct decoder){.handler = handle_sequence, .context = terminal};
    terminal->graphics.multiplexer = terminal->capabilities.nested;
    terminal->measuring_width = !ascii && !terminal->capabilities.old;
    terminal->sixel_since_ms = 0;
    pacer_begin(&terminal->pacer, now_ms);
    terminal->presses = 0;
    terminal->asked_ms = now_ms;
    terminal->pending_queries = 1;

    /* Some terminals print part of a question that they do not know. The first frame wipes it. */
    queue_text(terminal, terminal->capabilities.enter);
    queue_text(terminal, WRAP_OFF MODE_REPORTS_ON ASK_STATUS);
    queue_text(terminal,
               terminal->capabilities.old ? "" : ASK_MODES ASK_KITTY ASK_GRAPHICS ASK_PIXELS);
    queue_text(terminal, terminal->measuring_width ? ASK_CHAR_WIDTH : "");
    queue_text(terminal, ASK_ATTRIBUTES);
    return true;
}

/* Sends what is left, and swallows input until the last `CSI c` is answered. */
static void drain(struct terminal *terminal)
{
    int64_t begun = clock_ms();

    for (int64_t now = begun; !terminal->gone; now = clock_ms()) {
        bool output_blocked = terminal_flush(terminal);
        struct pollfd fds[] = {{STDIN_FILENO, POLLIN, 0}, {STDOUT_FILENO, POLLOUT, 0}};
        int64_t until = output_blocked || terminal->answers ? begun + LEAVE_MS
                                                            : terminal->asked_ms + FIRST_ANSWER_MS;

        if (now >= until || (!output_blocked && terminal->pending_queries == 0))
            return;
        if (poll(fds, output_blocked ? 2 : 1, (int)(until - now)) > 0 && fds[0].revents)
            terminal_read(terminal, true, now);
    }
}

void terminal_leave(struct terminal *terminal)
{
    char text[TTY_RESET_SIZE];

    if (!terminal->entered)
        return;
    terminal->entered = false;
    frame_output_reset(&terminal->output, &terminal->unsent);
    queue_text(terminal, reset_sequence(terminal, false, text));
    if (terminal->answers) {
        queue_text(terminal, ASK_ATTRIBUTES);
        terminal->pending_queries++;
    }
    terminal->keys = KEY_MODE_PLAIN;
    terminal->mouse = MOUSE_MODE_OFF;
    drain(terminal);
    buffer_free(&terminal->unsent);
    tty_restore();
}

void terminal_free(struct terminal *terminal)
{
    frame_output_free(&terminal->output);
    buffer_free(&terminal->unsent);
}

void terminal_read(struct terminal *terminal, bool readable, int64_t now_ms)
{
    char bytes[4096];
    ssize_t count = readable ? read(STDIN_FILENO, bytes, sizeof bytes) : 0;

    terminal->now_ms = now_ms;
    if (count > 0)
        decoder_feed(&terminal->decoder, bytes, (size_t)count, now_ms);
    else if (readable && (count == 0 || (errno != EAGAIN && errno != EINTR)))
        terminal->gone = true;
    decoder_expire(&terminal->decoder, now_ms);
}

int64_t terminal_deadline(const struct terminal *terminal)
{
    return decoder_deadline(&terminal->decoder);
}

bool terminal_reports_releases(const struct terminal *terminal)
{
    return terminal->best_keys != KEY_MODE_PLAIN &&
           (terminal->decoder.seen_release || terminal->presses < PRESSES_ON_TRUST);
}

bool terminal_awaits_answers(const struct terminal *terminal)
{
    return !terminal->answers && terminal->now_ms < terminal->asked_ms + FIRST_ANSWER_MS;
}

struct size terminal_cell_pixels(const struct terminal *terminal)
{
    if (terminal->cells.width == 0)
        return (struct size){0};
    return graphics_support_cell(&terminal->graphics, terminal->cells, terminal->pty_pixels);
}

struct size terminal_resize(struct terminal *terminal)
{
    /* The window's pixels are out of date, so a cell keeps its size until the next answer. */
    if (terminal->graphics.window.width > 0)
        terminal->graphics.cell = terminal_cell_pixels(terminal);
    terminal->cells = tty_size(&terminal->pty_pixels);
    curses_output_invalidate(terminal->output.curses);
    if (terminal->graphics.window.width > 0 || terminal->graphics.cell.width > 0)
        queue_text(terminal, ASK_PIXELS);
    return terminal->cells;
}

void terminal_probe_bandwidth(struct terminal *terminal, int64_t now_ms)
{
    if (!pacer_wants_probe(&terminal->pacer, now_ms))
        return;
    for (int i = 0; i < PACER_PROBE_BYTES; i++)
        queue_text(terminal, "\r");
    queue_text(terminal, ASK_STATUS);
    curses_output_invalidate(terminal->output.curses);
}

static bool change_mode(struct terminal *terminal, const struct mode *from, const struct mode *to)
{
    if (from != to) {
        queue_text(terminal, from->off);
        queue_text(terminal, to->on);
    }
    return from != to;
}

void terminal_set_modes(struct terminal *terminal, bool releases, enum mouse_mode mouse)
{
    enum key_mode keys = releases ? terminal->best_keys : KEY_MODE_PLAIN;
    bool changed = change_mode(terminal, &key_modes[terminal->keys], &key_modes[keys]);

    if (terminal->mouse_eats_escape)
        mouse = MOUSE_MODE_OFF;
    changed |= change_mode(terminal, &mouse_modes[terminal->mouse], &mouse_modes[mouse]);
    terminal->keys = keys;
    terminal->mouse = mouse;
    if (changed)
        prepare_for_crash(terminal);
}

/* The first frames are large in any form, so they are not held against sixel. */
static void watch_sixel(struct terminal *terminal, const struct display_mode *display,
                        int64_t now_ms)
{
    if (display->images != IMAGES_SIXEL)
        terminal->sixel_since_ms = 0;
    else if (terminal->sixel_since_ms == 0)
        terminal->sixel_since_ms = now_ms;
    else if (terminal->pacer.speed != LINK_FAST ||
             terminal->pacer.congested_ms > terminal->sixel_since_ms + SIXEL_TRIAL_MS)
        terminal->too_slow_for_sixel = terminal->graphics_changed = true;
}

void terminal_show(struct terminal *terminal, const struct grid *frame,
                   const struct display_mode *display, int64_t now_ms)
{
    struct buffer *out = &terminal->unsent;
    size_t before = out->length;
    enum images held = frame_output_images(&terminal->output);

    queue_text(terminal, terminal->syncs ? MODE_SYNC_ON : "");

    size_t opened = out->length;

    frame_output_show(&terminal->output, frame, display, out);
    watch_sixel(terminal, display, now_ms);
    if (held != frame_output_images(&terminal->output))
        prepare_for_crash(terminal);
    if (out->length == opened) {
        out->length = before;
        return;
    }
    queue_text(terminal, terminal->syncs ? MODE_SYNC_OFF : "");
    if (pacer_sent(&terminal->pacer, out->length - before, now_ms))
        queue_text(terminal, ASK_STATUS);
}

void terminal_ring(struct terminal *terminal)
{
    queue_text(terminal, "\a");
}

bool terminal_flush(struct terminal *terminal)
{
    struct buffer *out = &terminal->unsent;

    if (out->length == 0)
        return false;

    ssize_t count = write(STDOUT_FILENO, out->data, out->length);

    if (count < 0 && errno != EAGAIN && errno != EINTR)
        terminal->gone = true;
    if (count > 0)
        buffer_consume(out, (size_t)count);
    if (out->length == 0 && out->failed)
        curses_output_invalidate(terminal->output.curses);
    if (out->length == 0 && (out->capacity > KEPT_CAPACITY || out->failed))
        buffer_free(out);
    return out->length > 0;
}
