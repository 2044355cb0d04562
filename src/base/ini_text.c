#include "base/ini_text.h"

#include <string.h>

#include "base/parse.h"
#include "base/text.h"

static const char blanks[] = " \t";

/* A line's place in the text. */
struct span {
    size_t start;
    size_t first; /* its first character that is not a blank */
    size_t stop;  /* where its ending begins */
    size_t next;
};

/* Text pasted from a web page has no-break spaces. */
static size_t blank_length(const char *at)
{
    return *at == ' ' || *at == '\t' ? 1 : strncmp(at, "\xc2\xa0", 2) == 0 ? 2 : 0;
}

static struct span line_at(const struct buffer *text, size_t start)
{
    const char *data = text->data;
    struct span span = {.start = start, .first = start};

    while (blank_length(data + span.first))
        span.first += blank_length(data + span.first);
    span.stop = span.first + strcspn(data + span.first, "\r\n");
    span.next = span.stop + (span.stop < text->length);
    if (data[span.stop] == '\r' && data[span.next] == '\n')
        span.next++;
    return span;
}

/* Copies a name, without the blanks round it. */
static void copy_name(char out[INI_FILE_LINE_MAX + 1], const char *at, const char *end)
{
    size_t length = 0, kept = 0;

    while (at < end && length < INI_FILE_LINE_MAX) {
        size_t blank = blank_length(at);

        if (!blank || length > 0)
            out[length++] = (char)(blank ? ' ' : *at);
        kept = blank ? kept : length;
        at += blank ? blank : 1;
    }
    out[kept] = '\0';
}

/* The offset of an entry's `=` or `:`, or 0 if the line is not an entry. */
static size_t find_separator(const struct buffer *text, struct span span)
{
    size_t at = span.first + strcspn(text->data + span.first, "=:\r\n");

    return at < span.stop && !strchr(";#[", text->data[span.first]) ? at : 0;
}

static void find_end(const struct buffer *text, struct ini_section *section)
{
    section->end = section->body;
    for (size_t at = section->body; at < text->length;) {
        struct span span = line_at(text, at);

        if (text->data[span.first] == '[')
            return;
        if (find_separator(text, span))
            section->end = span.next;
        at = span.next;
    }
}

struct ini_section ini_text_first_section(const struct buffer *text)
{
    size_t start = text_mark_length(text->data, text->length);
    struct ini_section section = {.start = start, .body = start};

    find_end(text, &section);
    return section;
}

bool ini_text_next_section(const struct buffer *text, struct ini_section *section)
{
    size_t start = section->end;

    for (size_t at = section->end; at < text->length;) {
        struct span span = line_at(text, at);
        const char *first = text->data + span.first;

        if (*first == '[') {
            copy_name(section->name, first + 1, first + strcspn(first, "]\r\n"));
            section->start = start;
            section->body = span.next;
            find_end(text, section);
            return true;
        }
        start = span.first == span.stop ? span.start : span.next;
        at = span.next;
    }
    return false;
}

static void read_value(const struct buffer *text, struct span span, size_t separator,
                       struct ini_line *line)
{
    const char *data = text->data;
    size_t start = separator + 1, end = start;
    char written[INI_FILE_LINE_MAX + 1];

    while (end < span.stop && !(data[end] == ';' && strchr(blanks, data[end - 1])))
        end++;
    while (end > start && strchr(blanks, data[end - 1]))
        end--;
    start += start < end ? strspn(data + start, blanks) : 0;
    *line = (struct ini_line){
        .start = span.start, .end = span.next, .value_start = start, .value_end = end};
    copy_name(written, data + start, data + end);
    text_copy(line->value, sizeof line->value, ini_file_bare_value(written));
}

bool ini_text_find(const struct buffer *text, const struct ini_section *section, const char *key,
                   struct ini_line *line)
{
    bool found = false;

    for (size_t at = section->body; at < section->end && (key || !found);) {
        struct span span = line_at(text, at);
        size_t separator = find_separator(text, span);
        char name[INI_FILE_LINE_MAX + 1];

        at = span.next;
        if (!separator)
            continue;
        copy_name(name, text->data + span.first, text->data + separator);
        if (!key || parse_same_name(name, key)) {
            read_value(text, span, separator, line);
            found = true;
        }
    }
    return found;
}

/* Replaces a range with `middle`, and frees that. */
static void splice(struct buffer *text, size_t start, size_t end, struct buffer *middle)
{
    struct buffer result = {0};

    buffer_add(&result, text->data, start);
    buffer_add(&result, middle->data, middle->length);
    buffer_add(&result, text->data + end, text->length - end);
    if (result.failed || middle->failed || text->failed) {
        buffer_free(&result);
        text->failed = true;
    } else {
        buffer_free(text);
        *text = result;
    }
    buffer_free(middle);
}

void ini_text_set_value(struct buffer *text, const struct ini_line *line, const char *value)
{
    struct buffer middle = {0};

    buffer_printf(&middle, "%s%s", line->value_start == line->value_end ? " " : "", value);
    splice(text, line->value_start, line->value_end, &middle);
}

void ini_text_insert(struct buffer *text, size_t at, const char *lines)
{
    const char *ending = strstr(text->data, "\r\n") ? "\r\n" : "\n";
    struct buffer middle = {0};

    if (at > text_mark_length(text->data, text->length) && !strchr("\r\n", text->data[at - 1]))
        buffer_printf(&middle, "%s", ending);
    while (*lines) {
        size_t length = strcspn(lines, "\n");

        buffer_printf(&middle, "%.*s%s", (int)length, lines, ending);
        lines += length + (lines[length] != '\0');
    }
    splice(text, at, at, &middle);
}

void ini_text_erase(struct buffer *text, size_t start, size_t end)
{
    memmove(text->data + start, text->data + end, text->length - end + 1);
    text->length -= end - start;
}
