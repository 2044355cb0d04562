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
#define ASK_MODEL  "\033[>c"
#define ASK_MODES  "\033[?2026$p\033[?9001$p"
/* Nearly every terminal answers this, and in order: so by then all earlier answers are in. */
#define ASK_FENCE "\033[c"

#define CLEAR_SCREEN "\033[H\033[2J"
#define WRAP_OFF     "\033[?7l"
#define WRAP_ON      "\033[?7h"

enum {
    SYNC_MODE = 2026,
    WIN32_MODE = 9001,
    GNU_SCREEN_MODEL = 83,
    FIRST_ANSWER_MS = 700, /* a terminal that is silent for this long may never answer */
    LEAVE_MS = 2000,
    KEPT_CAPACITY = 16 * 1024,
};

struct mode {
    const char *on, *off;
};

static const struct mode key_modes[] = {
    {"", ""}, {MODE_KITTY_ON, MODE_KITTY_OFF}, {MODE_WIN32_ON, MODE_WIN32_OFF}};
static const struct mode mouse_modes[] = {
    {"", ""}, {MODE_CLICKS_ON, MODE_CLICKS_OFF}, {MODE_POINTER_ON, MODE_POINTER_OFF}};

static void say(struct terminal *terminal, const char *text)
{
    buffer_add(&terminal->unsent, text, strlen(text));
}

/* All that undoes the present modes. A crash may come in the middle of a frame. */
static const char *farewell(const struct terminal *terminal, bool crashed, char out[TTY_RESET_SIZE])
{
    const struct capabilities *capabilities = &terminal->capabilities;

    snprintf(out, TTY_RESET_SIZE, "%s%s%s" MODE_REPORTS_OFF "\033[m%s" WRAP_ON "%s",
             crashed && terminal->syncs ? MODE_SYNC_OFF : "", key_modes[terminal->keys].off,
             mouse_modes[terminal->mouse].off, capabilities->own_screen ? "" : CLEAR_SCREEN,
             capabilities->leave);
    return out;
}

static void prepare_for_crash(const struct terminal *terminal)
{
    char text[TTY_RESET_SIZE];

    tty_set_reset_sequence(farewell(terminal, true, text));
}

static void take_report(void *context, const struct escape_sequence *report)
{
    struct terminal *terminal = context;

    if (report->type == SEQUENCE_INPUT && terminal->entered) {
        terminal->on_input(terminal->context, &report->input);
    } else if (report->type == SEQUENCE_STATUS) {
        pacer_answered(&terminal->pacer, terminal->now_ms);
    } else if (report->type == SEQUENCE_ATTRIBUTES) {
        terminal->answers = true;
        terminal->fences = max_int(terminal->fences - 1, 0);
    } else if (report->type == SEQUENCE_KITTY) {
        terminal->best_keys = KEY_MODE_KITTY;
    } else if (report->type == SEQUENCE_MODEL) {
        terminal->mouse_eats_escape = report->number == GNU_SCREEN_MODEL;
    } else if (report->type == SEQUENCE_MODE) {
        terminal->syncs |= report->number == SYNC_MODE;
        if (report->number == WIN32_MODE && terminal->best_keys == KEY_MODE_PLAIN)
            terminal->best_keys = KEY_MODE_WIN32;
        prepare_for_crash(terminal);
    }
}

bool terminal_enter(struct terminal *terminal, int64_t now_ms, struct error *error)
{
    prepare_for_crash(terminal);
    if (!tty_make_raw(error))
        return false;
    terminal->entered = true;
    terminal->decoder = (struct decoder){.handler = take_report, .context = terminal};
    curses_output_invalidate(terminal->output);
    pacer_begin(&terminal->pacer, now_ms);
    terminal->asked_ms = now_ms;
    terminal->fences = 1;

    /* Some terminals print part of a question that they do not know. The first frame wipes it. */
    say(terminal, terminal->capabilities.enter);
    say(terminal, WRAP_OFF MODE_REPORTS_ON ASK_STATUS);
    say(terminal, terminal->capabilities.old ? "" : ASK_MODES ASK_KITTY);
    say(terminal, terminal->capabilities.nested ? ASK_MODEL : "");
    say(terminal, ASK_FENCE);
    return true;
}

/* Sends what is left, and swallows input until the last fence is answered. */
static void settle(struct terminal *terminal)
{
    int64_t begun = clock_ms();

    for (int64_t now = begun; !terminal->gone; now = clock_ms()) {
        bool clogged = terminal_flush(terminal);
        struct pollfd fds[] = {{STDIN_FILENO, POLLIN, 0}, {STDOUT_FILENO, POLLOUT, 0}};
        int64_t until =
            clogged || terminal->answers ? begun + LEAVE_MS : terminal->asked_ms + FIRST_ANSWER_MS;

        if (now >= until || (!clogged && terminal->fences == 0))
            return;
        if (poll(fds, clogged ? 2 : 1, (int)(until - now)) > 0 && fds[0].revents)
            terminal_read(terminal, true, now);
    }
}

void terminal_leave(struct terminal *terminal)
{
    char text[TTY_RESET_SIZE];

    if (!terminal->entered)
        return;
    terminal->entered = false;
    say(terminal, farewell(terminal, false, text));
    if (terminal->answers) {
        say(terminal, ASK_FENCE);
        terminal->fences++;
    }
    terminal->keys = KEY_MODE_PLAIN;
    terminal->mouse = MOUSE_MODE_OFF;
    settle(terminal);
    buffer_free(&terminal->unsent);
    tty_restore();
}

void terminal_free(struct terminal *terminal)
{
    curses_output_close(terminal->output);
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

void terminal_probe_bandwidth(struct terminal *terminal, int64_t now_ms)
{
    if (!pacer_wants_probe(&terminal->pacer, now_ms))
        return;
    for (int i = 0; i < PACER_PROBE_BYTES; i++)
        say(terminal, "\r");
    say(terminal, ASK_STATUS);
    curses_output_invalidate(terminal->output);
}

static bool change_mode(struct terminal *terminal, const struct mode *from, const struct mode *to)
{
    if (from != to) {
        say(terminal, from->off);
        say(terminal, to->on);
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

void terminal_show(struct terminal *terminal, const struct grid *frame,
                   const struct display_mode *display, int64_t now_ms)
{
    struct buffer *out = &terminal->unsent;
    size_t before = out->length;

    say(terminal, terminal->syncs ? MODE_SYNC_ON : "");

    size_t opened = out->length;

    curses_output_paint(terminal->output, frame, display, out);
    if (out->length == opened) {
        out->length = before;
        return;
    }
    say(terminal, terminal->syncs ? MODE_SYNC_OFF : "");
    if (pacer_sent(&terminal->pacer, out->length - before, now_ms))
        say(terminal, ASK_STATUS);
}

void terminal_ring(struct terminal *terminal)
{
    say(terminal, "\a");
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
        curses_output_invalidate(terminal->output);
    if (out->length == 0 && (out->capacity > KEPT_CAPACITY || out->failed))
        buffer_free(out);
    return out->length > 0;
}
