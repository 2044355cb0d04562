/*
 * The terminal device on standard input and output: raw mode, size, signals, and restoring its
 * settings, even after a crash.
 */
#ifndef BOOM_TERM_TTY_H
#define BOOM_TERM_TTY_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "gfx/grid.h"

enum { TTY_RESET_SIZE = 256 };

/* What signals have asked for, as bits. */
enum { TTY_END = 1, TTY_RESIZED = 2, TTY_SUSPEND = 4, TTY_CONTINUED = 8 };

/* Catches the signals. Returns a descriptor that is readable when one has come, or -1. */
int tty_catch_signals(struct error *error);
unsigned tty_take_signals(void);
void tty_release_signals(void);

/* Makes it raw and non-blocking, and puts that back. Unread input is dropped on the way out. */
bool tty_make_raw(struct error *error);
void tty_restore(void);

/* Says what a crash must write in order to undo the modes that are on. */
void tty_set_reset_sequence(const char *text);

/* Stops the job, as Ctrl-Z does, and returns once it is continued. */
void tty_suspend(void);

/* Within a grid's limits; 80 x 24 if the terminal does not say. `pixels` is often 0 x 0. */
struct size tty_size(struct size *pixels);

#endif
