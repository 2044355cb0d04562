/*
 * Reads text as people save it, a line at a time: with any line ending, a byte-order mark,
 * indentation, trailing spaces, blank lines, `;` comment lines, or no final newline.
 * Every format that people type is read through here.
 */
#ifndef BOOM_BASE_LINES_H
#define BOOM_BASE_LINES_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

enum { LINES_MAX = 1024 };

struct lines {
    const char *path; /* for messages */
    const char *next, *end;
    int number;               /* of the current line, from 1 */
    int indent;               /* characters cut from its start */
    char text[LINES_MAX + 1]; /* the current line, trimmed */
    bool warned;              /* of bytes that are not UTF-8 */
    bool failed;              /* reading stopped at something that is not a line of text */
};

/* `path` and `text` must outlive the reader. */
void lines_open(struct lines *lines, const char *path, const char *text, size_t length);

/*
 * Moves to the next line that is neither blank nor a comment. Returns false at the end, and also,
 * with `failed` and `error` set, at binary data or a line longer than LINES_MAX bytes.
 * The first line that is not UTF-8 gets a warning (base/warning.h).
 */
bool lines_next(struct lines *lines, struct error *error);

/* Puts "PATH:LINE: " before the message in `error`. Returns false. */
bool lines_locate_error(const struct lines *lines, struct error *error);

#endif
