#include "server/ssh/terminal_reset.h"

/* What follows an escape to begin an image. A client sends these strings for nothing else. */
enum { KITTY_INTRODUCER = '_', SIXEL_INTRODUCER = 'P' };

void terminal_reset_scan(struct terminal_reset *reset, const char *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (reset->after_escape) {
            reset->kitty |= bytes[i] == KITTY_INTRODUCER;
            reset->sixel |= bytes[i] == SIXEL_INTRODUCER;
        }
        reset->after_escape = bytes[i] == '\033';
    }
}

void terminal_reset_write(const struct terminal_reset *reset,
                          const struct reset_sequences *sequences, struct buffer *out)
{
    buffer_printf(out, "%s%s%s", reset->kitty ? sequences->kitty : "",
                  reset->sixel ? sequences->sixel : "", sequences->modes);
}
