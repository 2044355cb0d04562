/*
 * Terminal I/O: writes frames and mode changes, reads input, and consumes the terminal's replies to
 * queries. Only terminal_leave() blocks.
 */
#ifndef BOOM_TERM_TERMINAL_H
#define BOOM_TERM_TERMINAL_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "input/decoder.h"
#include "term/capabilities.h"
#include "term/frame_output.h"
#include "term/frame_pacer.h"
#include "term/graphics_support.h"

enum mouse_mode { MOUSE_MODE_OFF, MOUSE_MODE_CLICKS, MOUSE_MODE_POINTER };
enum key_mode { KEY_MODE_PLAIN, KEY_MODE_KITTY, KEY_MODE_WIN32 };

/* Zero it, and fill in the first four fields. */
struct terminal {
    struct capabilities capabilities;
    struct frame_output output; /* terminal_free() frees it */
    void (*on_input)(void *context, const struct input *input);
    void *context;

    bool gone;               /* it has vanished */
    enum key_mode best_keys; /* anything but plain promises releases */
    struct pacer pacer;
    struct graphics_support graphics;
    bool graphics_changed;   /* set by an answer about them, for the owner to clear */
    bool too_slow_for_sixel; /* frames in sixel have had to wait for the link */
    struct decoder decoder;

    struct buffer unsent;
    bool entered;
    struct size cells, pty_pixels;
    int64_t sixel_since_ms; /* of the frames that have all been in sixel; else 0 */
    bool measuring_width;
    bool syncs;
    bool mouse_eats_escape; /* GNU screen holds Esc back while the mouse is reported */
    enum key_mode keys;
    int presses; /* in a mode that promises releases, up to a few */
    enum mouse_mode mouse;
    int64_t now_ms;
    int64_t asked_ms;    /* when `CSI c` was first sent */
    int pending_queries; /* how many of those are unanswered */
    bool answers;        /* one has been answered */
};

/*
 * Takes the terminal over and asks what it can do, without waiting to hear. With `ascii`, it leaves
 * out the question that prints another character.
 */
bool terminal_enter(struct terminal *terminal, bool ascii, int64_t now_ms, struct error *error);

/* Gives it back as it was, after a short wait for answers that would else reach the shell. */
void terminal_leave(struct terminal *terminal);

void terminal_free(struct terminal *terminal);

/* Reads what has come, if it is `readable`, and calls `on_input`. Call it by the deadline too. */
void terminal_read(struct terminal *terminal, bool readable, int64_t now_ms);
int64_t terminal_deadline(const struct terminal *terminal);

/* Whether it promises key releases, and has not let several presses go by without the first. */
bool terminal_reports_releases(const struct terminal *terminal);

/* Whether answers to the first queries may yet come. */
bool terminal_awaits_answers(const struct terminal *terminal);

/* Call it at the start, and whenever the window or its font may have changed. Returns its cells. */
struct size terminal_resize(struct terminal *terminal);

/* The pixels of a cell; zero if they are not known. */
struct size terminal_cell_pixels(const struct terminal *terminal);

/* These four only queue output. After a probe (see frame_pacer.h), the next frame is whole. */
void terminal_probe_bandwidth(struct terminal *terminal, int64_t now_ms);
void terminal_set_modes(struct terminal *terminal, bool releases, enum mouse_mode mouse);
void terminal_show(struct terminal *terminal, const struct grid *frame,
                   const struct display_mode *display, int64_t now_ms);
void terminal_ring(struct terminal *terminal);

/* Writes what the terminal will take. Returns true if some is left, and it should be polled. */
bool terminal_flush(struct terminal *terminal);

#endif
