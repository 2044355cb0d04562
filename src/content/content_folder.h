/* Lists a folder of maps, rule sets or stages by the ids that its files have in a catalog. */
#ifndef BOOM_CONTENT_CONTENT_FOLDER_H
#define BOOM_CONTENT_CONTENT_FOLDER_H

#include "base/file.h"
#include "base/folder.h"

/* An id is a file's name without its folder and ending, such as "classic". */
enum { CATALOG_ID_SIZE = 64 };

struct content_file {
    char id[CATALOG_ID_SIZE];
    const char *name;
};

/* A zeroed one is empty. */
struct content_folder {
    char path[FILE_PATH_SIZE]; /* with its last slash */
    struct folder listing;
    struct content_file *files; /* one for each id, in the order of parse_compare_names() */
    int count;
};

/* Of files that have the same id the last counts, and each of the others gets a warning. */
bool content_folder_list(struct content_folder *folder, const char *path, const char *ending,
                         struct error *error);

/* The index of the file with that id, or -1. */
int content_folder_find(const struct content_folder *folder, const char *id);

bool content_folder_path(const struct content_folder *folder, const char *name,
                         char path[FILE_PATH_SIZE], struct error *error);

void content_folder_free(struct content_folder *folder);

#endif
