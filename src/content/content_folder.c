#include "content/content_folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/parse.h"
#include "base/path.h"
#include "base/text.h"
#include "base/warning.h"

static int compare_files(const void *one, const void *other)
{
    const struct content_file *a = one, *b = other;
    int order = parse_compare_names(a->id, b->id);

    return order ? order : strcmp(a->name, b->name);
}

static void drop_duplicates(struct content_folder *folder)
{
    const struct content_file *end = folder->files + folder->listing.count;

    for (const struct content_file *file = folder->files; file < end; file++) {
        if (file + 1 == end || !parse_same_name(file->id, file[1].id))
            folder->files[folder->count++] = *file;
        else
            warning_report("%s%s: %s takes its place, since names must differ within %d bytes, "
                           "and in more than case, '-' and '_'; rename one of them",
                           folder->path, file->name, file[1].name, CATALOG_ID_SIZE - 1);
    }
}

bool content_folder_list(struct content_folder *folder, const char *path, const char *ending,
                         struct error *error)
{
    const struct folder *listing = &folder->listing;

    *folder = (struct content_folder){0};
    text_copy(folder->path, sizeof folder->path, path);
    if (!folder_list(&folder->listing, path, ending, error))
        return false;
    folder->files = calloc((size_t)listing->count + 1, sizeof *folder->files);
    if (!folder->files) {
        content_folder_free(folder);
        return error_set(error, "%s: out of memory", path);
    }
    for (int i = 0; i < listing->count; i++) {
        folder->files[i].name = listing->names[i];
        path_stem(listing->names[i], folder->files[i].id, CATALOG_ID_SIZE);
    }
    qsort(folder->files, (size_t)listing->count, sizeof *folder->files, compare_files);
    drop_duplicates(folder);
    return true;
}

static int compare_id(const void *id, const void *file)
{
    return parse_compare_names(id, ((const struct content_file *)file)->id);
}

int content_folder_find(const struct content_folder *folder, const char *id)
{
    const struct content_file *found =
        folder->count == 0
            ? NULL
            : bsearch(id, folder->files, (size_t)folder->count, sizeof *found, compare_id);

    return found ? (int)(found - folder->files) : -1;
}

bool content_folder_path(const struct content_folder *folder, const char *name,
                         char path[FILE_PATH_SIZE], struct error *error)
{
    return snprintf(path, FILE_PATH_SIZE, "%s%s", folder->path, name) < FILE_PATH_SIZE ||
           error_set(error, "%s: the path is too long", name);
}

void content_folder_free(struct content_folder *folder)
{
    folder_free(&folder->listing);
    free(folder->files);
    folder->files = NULL;
    folder->count = 0;
}
