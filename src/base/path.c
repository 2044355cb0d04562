#include "base/path.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

const char *path_ending(const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');

    return dot && dot != name ? dot : name + strlen(name);
}

void path_stem(const char *path, char *out, size_t size)
{
    text_clean(out, size, path_name(path), INT_MAX);
    out[path_ending(out) - out] = '\0';
}
