#include "base/buffer.h"

#include <assert.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

/* Makes room for `count` more bytes and the NUL. */
static bool reserve(struct buffer *buffer, size_t count)
{
    if (buffer->failed || count > SIZE_MAX / 4 - buffer->length) {
        buffer->failed = true;
        return false;
    }
    if (buffer->length + count < buffer->capacity)
        return true;

    size_t capacity = (buffer->length + count) / 2 * 3 + 64;
    char *data = realloc(buffer->data, capacity);

    if (!data) {
        buffer->failed = true;
        return false;
    }
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

void buffer_add(struct buffer *buffer, const void *bytes, size_t count)
{
    if (!reserve(buffer, count))
        return;
    if (count > 0)
        memcpy(buffer->data + buffer->length, bytes, count);
    buffer->length += count;
    buffer->data[buffer->length] = '\0';
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    char line[256]; /* what fits here is formatted only once */
    va_list args;

    va_start(args, format);
    size_t count = (size_t)vsnprintf(line, sizeof line, format, args);
    va_end(args);
    if (count < sizeof line) {
        buffer_add(buffer, line, count);
    } else if (reserve(buffer, count)) {
        va_start(args, format);
        vsnprintf(buffer->data + buffer->length, count + 1, format, args);
        va_end(args);
        buffer->length += count;
    }
}

void buffer_add_json(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, "\"", 1);
    while (*text) {
        uint32_t code = text_next(&text);
        char bytes[TEXT_CHAR_MAX];

        if (code == '"' || code == '\\')
            buffer_printf(buffer, "\\%c", (char)code);
        else if (code < ' ' || (code >= 0x7f && code <= 0x9f))
            buffer_printf(buffer, "\\u%04x", (unsigned)code);
        else
            buffer_add(buffer, bytes, text_encode(code, bytes));
    }
    buffer_add(buffer, "\"", 1);
}

bool buffer_check(const struct buffer *buffer, struct error *error)
{
    return !buffer->failed || error_set(error, "out of memory");
}

void buffer_consume(struct buffer *buffer, size_t count)
{
    assert(count <= buffer->length);
    if (count == 0)
        return;
    buffer->length -= count;
    memmove(buffer->data, buffer->data + count, buffer->length + 1);
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){0};
}
