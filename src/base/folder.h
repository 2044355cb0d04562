/* Lists the files of one kind in a folder. */
#ifndef BOOM_BASE_FOLDER_H
#define BOOM_BASE_FOLDER_H

#include <stdbool.h>

#include "base/error.h"

/* A zeroed one is empty. */
struct folder {
    char **names;
    int count;
};

/* Lists the names that end in `ending` (in any case), sorted, leaving out hidden files. */
bool folder_list(struct folder *folder, const char *path, const char *ending, struct error *error);

void folder_free(struct folder *folder);

#endif
