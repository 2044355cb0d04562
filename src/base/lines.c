#include "base/lines.h"

#include <string.h>

#include "base/text.h"
#include "base/warning.h"

/* The length of the blank at `at`, or 0. Text pasted from a web page has no-break spaces. */
static size_t blank_at(const char *at, const char *end)
{
    if (at < end && (*at == ' ' || *at == '\t' || *at == '\f' || *at == '\v'))
        return 1;
    return end - at >= 2 && memcmp(at, "\xc2\xa0", 2) == 0 ? 2 : 0;
}

void lines_open(struct lines *lines, const char *path, const char *text, size_t length)
{
    *lines = (struct lines){.path = path, .next = text, .end = text + length};
    lines->next += text_mark_length(text, length);
}

/* Moves past one line and its ending. Returns where the line's text ends. */
static const char *skip_line(struct lines *lines)
{
    const char *stop = lines->next;

    while (stop < lines->end && *stop != '\n' && *stop != '\r')
        stop++;
    lines->next = stop;
    if (lines->next < lines->end && *lines->next == '\r')
        lines->next++;
    if (lines->next < lines->end && *lines->next == '\n')
        lines->next++;
    lines->number++;
    return stop;
}

static void check_encoding(struct lines *lines)
{
    if (lines->warned || text_is_utf8(lines->text))
        return;
    lines->warned = true;
    warning_report("%s:%d: this line is not UTF-8, so some of its characters are left out; "
                   "save the file as UTF-8, or convert it with iconv",
                   lines->path, lines->number);
}

static bool copy_line(struct lines *lines, const char *start, const char *stop, struct error *error)
{
    size_t length = 0;
    size_t kept = 0;

    while (start < stop) {
        size_t blank = blank_at(start, stop);

        if (!blank && length >= LINES_MAX)
            return error_set(error, "the line is longer than %d bytes", LINES_MAX);
        if (length < LINES_MAX)
            lines->text[length++] = (char)(blank ? ' ' : *start);
        if (!blank)
            kept = length;
        start += blank ? blank : 1;
    }
    lines->text[kept] = '\0';
    check_encoding(lines);
    return true;
}

bool lines_next(struct lines *lines, struct error *error)
{
    while (!lines->failed && lines->next < lines->end) {
        const char *start = lines->next;
        const char *stop = skip_line(lines);

        for (lines->indent = 0; blank_at(start, stop); lines->indent++)
            start += blank_at(start, stop);
        if (memchr(start, '\0', (size_t)(stop - start)))
            error_set(error, "this is not plain text (if it is UTF-16, save it as UTF-8)");
        else if (start == stop || *start == ';')
            continue;
        else if (copy_line(lines, start, stop, error))
            return true;
        lines->failed = true;
        lines_locate_error(lines, error);
    }
    return false;
}

bool lines_locate_error(const struct lines *lines, struct error *error)
{
    return error_prefix(error, "%s:%d", lines->path, lines->number);
}
