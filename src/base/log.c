#include "base/log.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/file.h"
#include "base/text.h"

/* A line with a few values of this size still goes through a pipe in one piece. */
enum { VALUE_MAX = 600, WRITE_TIMEOUT_MS = 10 };

static void add_escaped(struct buffer *line, const char *text, const char *special)
{
    size_t limit = line->length + VALUE_MAX;

    while (*text && line->length < limit && !line->failed) {
        const char *start = text;
        uint32_t code = text_next(&text);

        if (code != TEXT_INVALID && text_char_width(code) > 0 && !strchr(special, *start))
            buffer_add(line, start, (size_t)(text - start));
        else
            for (; start < text; start++)
                buffer_printf(line, "\\x%02x", (unsigned char)*start);
    }
}

static void add_bare(struct buffer *line, const char *name, const char *value)
{
    buffer_printf(line, " %s=", name);
    add_escaped(line, value && *value ? value : "-", "\"\\= ");
}

/* Whoever reads the log may stop, and must not stop the server with it. */
static void put_or_drop(const struct buffer *line)
{
    static long lost;
    struct pollfd log = {STDERR_FILENO, POLLOUT, 0};

    if (poll(&log, 1, lost ? 0 : WRITE_TIMEOUT_MS) == 0) {
        lost++;
        return;
    }
    file_write_all(STDERR_FILENO, line->data, line->length);
    if (lost && poll(&log, 1, 0) > 0) {
        dprintf(STDERR_FILENO, "boomd: warning: %ld lines of this log were lost\n", lost);
        lost = 0;
    }
}

static void finish(struct buffer *line)
{
    int saved = errno;

    buffer_add(line, "\n", 1);
    if (!line->failed)
        put_or_drop(line);
    buffer_free(line);
    errno = saved;
}

void log_event(const char *event, const char *address, const char *key, ...)
{
    struct buffer line = {0};
    va_list fields;

    buffer_printf(&line, "boomd: %s", event);
    if (address || key) {
        add_bare(&line, "address", address);
        add_bare(&line, "key", key);
    }
    va_start(fields, key);
    for (const char *name; (name = va_arg(fields, const char *)) != NULL;) {
        buffer_printf(&line, " %s=\"", name);
        add_escaped(&line, va_arg(fields, const char *), "\"\\=");
        buffer_add(&line, "\"", 1);
    }
    va_end(fields);
    finish(&line);
}

void log_note(const char *format, ...)
{
    struct buffer line = {0};
    char text[2 * VALUE_MAX];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_clean(text, sizeof text, text, INT_MAX);
    buffer_printf(&line, "boomd: %s", text);
    finish(&line);
}
