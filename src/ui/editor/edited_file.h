/*
 * Loads and saves the map editor's file. Changes that are not saved yet go to an autosave file in
 * the data folder, so that they outlive a crash, a closed window or Ctrl-C.
 */
#ifndef BOOM_UI_EDITOR_EDITED_FILE_H
#define BOOM_UI_EDITOR_EDITED_FILE_H

#include "base/file.h"
#include "game/arena/map.h"

enum { DOCUMENT_NEW_WIDTH = 15, DOCUMENT_NEW_HEIGHT = 13 };

struct document {
    char path[FILE_PATH_SIZE];
    struct map saved; /* as the file has it; with no file, the map that a new one begins as */
    bool exists;
    struct buffer comments; /* the file's comment lines, which saving keeps */
};

/* A missing file is a new map. */
bool document_open(struct document *document, const char *path, struct error *error);
void document_close(struct document *document);

bool document_save(struct document *document, const struct map *map, struct error *error);

/* Writes the autosave file; or removes it, if `map` is as saved. */
bool document_autosave(const struct document *document, const struct map *map, struct error *error);

/* Reads the autosave file, if there is one and it differs from what is saved. */
bool document_recover(const struct document *document, struct map *map);

#endif
