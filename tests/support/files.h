/* Files that a test reads and writes. Each result lasts until the same function is called again. */
#ifndef BOOM_TESTS_SUPPORT_FILES_H
#define BOOM_TESTS_SUPPORT_FILES_H

#include "base/buffer.h"

/* The path of a file in the source tree, such as "tests/released/settings-1.ini". */
const char *source_path(const char *name);

/* All of a file. The test fails if it cannot be read. */
const struct buffer *contents_of(const char *path);

/* Each makes the folders above `path` too, and fails the test if it cannot write. */
void write_file(const char *path, const char *text);
void copy_source_file(const char *name, const char *path);

#endif
