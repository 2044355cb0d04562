/* Files that a test reads. Each result lasts until the same function is called again. */
#ifndef BOOM_TESTS_SUPPORT_FILES_H
#define BOOM_TESTS_SUPPORT_FILES_H

#include "base/buffer.h"

/* The path of a file in the source tree, such as "tests/released/settings-1.ini". */
const char *source_path(const char *name);

/* All of a file. The test fails if it cannot be read. */
const struct buffer *contents_of(const char *path);

#endif
