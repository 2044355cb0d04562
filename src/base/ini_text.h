/* Finds and replaces entries and sections in an INI text, keeping the rest as it was written. */
#ifndef BOOM_BASE_INI_TEXT_H
#define BOOM_BASE_INI_TEXT_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/ini.h"

/* A section's lines, as offsets. The first section has no heading and the name "". */
struct ini_section {
    char name[INI_FILE_LINE_MAX + 1];
    size_t start; /* of the heading, or of the blank line before it */
    size_t body;  /* just after the heading */
    size_t end;   /* just after the last entry */
};

struct ini_line {
    char value[INI_FILE_LINE_MAX + 1]; /* without quotes or a comment */
    size_t start, end;                 /* the line, with its ending */
    size_t value_start, value_end;     /* the value as written */
};

/* Each text here is a buffer that has been added to, so that a NUL follows it. */
struct ini_section ini_text_first_section(const struct buffer *text);
bool ini_text_next_section(const struct buffer *text, struct ini_section *section);

/* Finds the last entry of that key in a section; or its first entry, if `key` is NULL. */
bool ini_text_find(const struct buffer *text, const struct ini_section *section, const char *key,
                   struct ini_line *line);

void ini_text_set_value(struct buffer *text, const struct ini_line *line, const char *value);

/* Inserts whole lines, with the line ending that the text uses. */
void ini_text_insert(struct buffer *text, size_t at, const char *lines);

void ini_text_erase(struct buffer *text, size_t start, size_t end);

#endif
