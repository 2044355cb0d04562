/* Loads, saves and lists replay files. */
#ifndef BOOM_STORAGE_REPLAY_FILES_H
#define BOOM_STORAGE_REPLAY_FILES_H

#include <stdbool.h>

#include "base/error.h"
#include "base/file.h"
#include "base/folder.h"
#include "match/replay.h"

enum { RECENT_REPLAYS = 20, REPLAY_FILE_NAME_SIZE = 256 };

/* Fills an empty replay. */
bool replay_file_load(struct replay *replay, const char *path, struct error *error);

/* Stamps it with the time, if it has none, and writes it. */
bool replay_file_save(const struct replay *replay, const char *path, struct error *error);

/* The player's replays are in two folders: the latest rounds, and those kept for good. */
enum replay_folder { REPLAYS_RECENT, REPLAYS_KEPT };

/*
 * Saves a replay in a folder, and gives its path. REPLAYS_RECENT then drops its oldest over twenty.
 */
bool replay_file_store(const struct replay *replay, enum replay_folder folder,
                       char path[FILE_PATH_SIZE], struct error *error);

/*
 * The names of the files, oldest first, for folder_free(). A folder that cannot be read is empty.
 */
struct folder replay_file_list(enum replay_folder folder);

/* The path of a listed name. */
bool replay_file_path(enum replay_folder folder, const char *name, char path[FILE_PATH_SIZE],
                      struct error *error);

#endif
