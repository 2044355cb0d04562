/*
 * The terminfo entry that curses is given: the few sequences that every emulator gets right, and
 * one of our own for a colour pair, which term/sgr_optimise.h translates.
 *
 * With a terminal's own entry curses would scroll and repeat characters, which simple emulators
 * misread, and a player could not ask for more colours than the entry admits to. Since ncurses 6.1
 * a loaded entry cannot be edited, but a compiled one can be passed in $TERMINFO: see term(5).
 */
#ifndef BOOM_TERM_TERMINFO_ENTRY_H
#define BOOM_TERM_TERMINFO_ENTRY_H

#include <stdbool.h>

#include "base/buffer.h"

#define TERMINFO_ENTRY_NAME "boom"

/* Adds the value for $TERMINFO to `out`. `erases` is as in struct capabilities. */
void terminfo_entry_compile(bool erases, struct buffer *out);

#endif
