/*
 * A server's log: one line an event on stderr, in one write, so that processes can share it.
 *
 *     boomd: login address=192.0.2.7 key=SHA256:... name="ann" rating="1200"
 *
 * The event, the address and the key come first, where a pattern can anchor on them. Every other
 * value is quoted, and holds no control character, quote, backslash or `=` but as \xNN. So nothing
 * that a user types can start a line, end a value or pass for a field.
 *
 * A line for which a pipe or a terminal has no room is dropped, and counted. One thread may log.
 */
#ifndef BOOM_BASE_LOG_H
#define BOOM_BASE_LOG_H

#include "base/util.h"

/*
 * Logs `event`, a word of our own. `address` and `key` are "-" if empty, and left out if both are
 * NULL. Then come pairs of strings, a field's name and its value, and NULL.
 */
void log_event(const char *event, const char *address, const char *key, ...)
    __attribute__((sentinel));

/* Logs a sentence that holds no untrusted text, such as "listening on ...". */
void log_note(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
