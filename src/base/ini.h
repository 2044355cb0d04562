/* INI text, read by inih through base/lines.h, with the file and line in every error. */
#ifndef BOOM_BASE_INI_H
#define BOOM_BASE_INI_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"

/* inih's own line buffer is this small on most systems. A longer line is refused, never cut. */
enum { INIFILE_LINE_MAX = 196 };

struct inifile_entry {
    const char *section; /* "" before the first heading */
    const char *key;
    const char *value; /* without surrounding quotes or a trailing ` ; comment` */
    int line;
};

/* Takes one entry, or returns false with the reason; the reader adds the place. */
typedef bool inifile_handler(void *context, const struct inifile_entry *entry, struct error *error);

/* Hands each `key = value` to `handler`, and stops at the first error. `path` is for messages. */
bool inifile_parse(const char *path, const char *text, size_t length, inifile_handler *handler,
                   void *context, struct error *error);

/* Trims text in place, and cuts off a trailing ` ; comment`. Returns the new start. */
char *inifile_cut_comment(char *text);

/* The same, also for ` # comment`, and then takes off a pair of surrounding quotes. */
char *inifile_bare_value(char *text);

/* Checks the value of a file's `version` key against the newest that this program reads. */
bool inifile_check_version(const char *value, int newest, struct error *error);

#endif
