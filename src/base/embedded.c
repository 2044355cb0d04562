#include "base/embedded.h"

#include <string.h>

const struct embedded *embedded_next(const struct embedded *previous, const char *prefix)
{
    for (const struct embedded *file = previous ? previous + 1 : embedded_files; file->path; file++)
        if (strncmp(file->path, prefix, strlen(prefix)) == 0)
            return file;
    return NULL;
}
