/* The rule set format of boom-rules(5). */
#ifndef BOOM_CONTENT_RULES_FILE_H
#define BOOM_CONTENT_RULES_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "content/catalog.h"

enum { RULES_FILE_VERSION = 1 };

/*
 * Reads a file over `rules`: what it does not mention stays. A map that it names must be in
 * `catalog`. Its id, and its name if it gives none, come from `path`.
 */
bool rules_file_parse(struct catalog_rules *rules, const struct catalog *catalog, const char *path,
                      const char *text, size_t length, struct error *error);

#endif
