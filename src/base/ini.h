/* Parses INI text with inih and base/lines.h, with the file and line in every error. */
#ifndef BOOM_BASE_INI_H
#define BOOM_BASE_INI_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

/* inih's own line buffer is this small on most systems. A longer line is refused, never cut. */
enum { INI_FILE_LINE_MAX = 196 };

struct ini_file_entry {
    const char *section; /* "" before the first heading */
    const char *key;
    const char *value; /* without surrounding quotes or a trailing ` ; comment` */
    int line;
};

/* Takes one entry, or returns false with the reason; the reader adds the place. */
typedef bool ini_file_handler(void *context, const struct ini_file_entry *entry,
                              struct error *error);

/* Hands each `key = value` to `handler`, and stops at the first error. `path` is for messages. */
bool ini_file_parse(const char *path, const char *text, size_t length, ini_file_handler *handler,
                    void *context, struct error *error);

/* Trims text in place, and cuts off a trailing ` ; comment`. Returns the new start. */
char *ini_file_cut_comment(char *text);

/* The same, also for ` # comment`, and then takes off a pair of surrounding quotes. */
char *ini_file_bare_value(char *text);

/* Checks the value of a file's `version` key against the newest that this program reads. */
bool ini_file_check_version(const char *value, int newest, struct error *error);

#endif
