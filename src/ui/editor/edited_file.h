/*
 * Loads and saves the map editor's file. Changes that are not saved yet go to an autosave file in
 * the data folder, so that they outlive a crash, a closed window or Ctrl-C.
 */
#ifndef BOOM_UI_EDITOR_EDITED_FILE_H
#define BOOM_UI_EDITOR_EDITED_FILE_H

#include "base/file.h"
#include "game/arena/map.h"

enum { NEW_MAP_WIDTH = 15, NEW_MAP_HEIGHT = 13 };

struct edited_file {
    char path[FILE_PATH_SIZE];
    struct map saved; /* as the file has it; with no file, the map that a new one begins as */
    bool exists;
    struct buffer comments; /* the file's comment lines, which saving keeps */
};

/* A missing file is a new map. */
bool edited_file_open(struct edited_file *file, const char *path, struct error *error);
void edited_file_close(struct edited_file *file);

bool edited_file_save(struct edited_file *file, const struct map *map, struct error *error);

/* Writes the autosave file; or removes it, if `map` is as saved. */
bool edited_file_autosave(const struct edited_file *file, const struct map *map,
                          struct error *error);

/* Reads the autosave file, if there is one and it differs from what is saved. */
bool edited_file_recover(const struct edited_file *file, struct map *map);

#endif
