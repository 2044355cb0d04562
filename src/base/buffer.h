/* A growable byte buffer. Failure is sticky, so a writer checks once, at the end. */
#ifndef BOOM_BASE_BUFFER_H
#define BOOM_BASE_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "base/util.h"

/* A zeroed buffer is empty. Once anything is added, even nothing, a NUL follows the bytes. */
struct buffer {
    char *data;
    size_t length;
    size_t capacity;
    bool failed; /* memory ran out: something added is missing */
};

void buffer_add(struct buffer *buffer, const void *bytes, size_t count);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds `text` as a JSON string, quotes included. Broken UTF-8 becomes U+FFFD. */
void buffer_add_json(struct buffer *buffer, const char *text);

/* Whether all that was added is there. If not, the error is that memory ran out. */
bool buffer_check(const struct buffer *buffer, struct error *error);

/* Removes the first `count` bytes, which must be there. */
void buffer_consume(struct buffer *buffer, size_t count);

/* Releases the memory and leaves the buffer zeroed. */
void buffer_free(struct buffer *buffer);

#endif
