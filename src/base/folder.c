#include "base/folder.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool is_wanted(const char *name, const char *ending)
{
    size_t length = strlen(name);

    return name[0] != '.' && length > strlen(ending) &&
           strcasecmp(name + length - strlen(ending), ending) == 0;
}

static bool add_name(struct folder *folder, const char *name)
{
    size_t count = (size_t)folder->count;
    bool full = (count & (count - 1)) == 0; /* the room doubles at each power of two */
    char **names = full ? realloc(folder->names, (2 * count + 1) * sizeof *names) : folder->names;

    if (!names)
        return false;
    folder->names = names;
    names[folder->count] = strdup(name);
    return names[folder->count] && ++folder->count;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool folder_list(struct folder *folder, const char *path, const char *ending, struct error *error)
{
    DIR *dir = opendir(path);
    const struct dirent *entry;
    bool ok = true;

    *folder = (struct folder){0};
    if (!dir)
        return error_system(error, "%s", path);
    while (ok && (entry = readdir(dir)))
        ok = !is_wanted(entry->d_name, ending) || add_name(folder, entry->d_name);
    closedir(dir);
    if (!ok)
        folder_free(folder);
    if (folder->count > 0)
        qsort(folder->names, folder->count, sizeof *folder->names, compare_names);
    return ok || error_set(error, "%s: out of memory", path);
}

void folder_free(struct folder *folder)
{
    for (int i = 0; i < folder->count; i++)
        free(folder->names[i]);
    free(folder->names);
    *folder = (struct folder){0};
}
