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
    const char *name = path_name(path);
    char stem[NAME_MAX + 1];

    text_copy_part(stem, sizeof stem, name, (size_t)(path_ending(name) - name));
    text_clean(out, size, stem, INT_MAX);
}
