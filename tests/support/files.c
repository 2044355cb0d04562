#include "support/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "support/suite.h"

const char *source_path(const char *name)
{
    static char path[FILE_PATH_SIZE];
    const char *root = getenv("BOOM_SOURCE");

    ck_assert_msg(root, "BOOM_SOURCE must name the source tree, as it does under `make check`");
    snprintf(path, sizeof path, "%s/%s", root, name);
    return path;
}

const struct buffer *contents_of(const char *path)
{
    static struct buffer bytes;
    struct error error;

    buffer_free(&bytes);
    ck_assert_msg(file_read(path, FILE_TYPED_MAX, &bytes, &error), "%s", error.text);
    return &bytes;
}

static void write_bytes(const char *path, const void *bytes, size_t count)
{
    struct error error;

    ck_assert_msg(file_make_parents(path, 0700, &error) && file_write(path, bytes, count, &error),
                  "%s", error.text);
}

void write_file(const char *path, const char *text)
{
    write_bytes(path, text, strlen(text));
}

void copy_source_file(const char *name, const char *path)
{
    const struct buffer *bytes = contents_of(source_path(name));

    write_bytes(path, bytes->data, bytes->length);
}
