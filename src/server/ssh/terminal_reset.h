/*
 * Gives a player's terminal back after the client that drew on it was killed. Images are removed
 * only if it was sent some, since other terminals may print the command or take it for a title.
 */
#ifndef BOOM_SERVER_SSH_TERMINAL_RESET_H
#define BOOM_SERVER_SSH_TERMINAL_RESET_H

#include <stdbool.h>

#include "base/buffer.h"

struct reset_sequences {
    const char *kitty, *sixel; /* remove the images of each kind */
    const char *modes;
};

/* What a client has sent. Zeroed, nothing. */
struct terminal_reset {
    bool kitty, sixel;
    bool after_escape;
};

/* Takes note of the client's next output. */
void terminal_reset_scan(struct terminal_reset *reset, const char *bytes, size_t count);

/* Adds to `out` what undoes it all. */
void terminal_reset_write(const struct terminal_reset *reset,
                          const struct reset_sequences *sequences, struct buffer *out);

#endif
