/* User storage in files: NAME.ini, in the XDG config folder for settings and else the data one. */
#ifndef BOOM_STORAGE_STORAGE_FILES_H
#define BOOM_STORAGE_STORAGE_FILES_H

#include "base/file.h"
#include "storage/user_storage.h"

struct storage_files {
    struct user_storage storage;
    const char *config;
    char path[FILE_PATH_SIZE];
};

/*
 * Returns the storage, which needs no closing. `config` is the settings file that `--config` named,
 * which must then exist; or NULL.
 */
struct user_storage *storage_files_open(struct storage_files *files, const char *config);

#endif
