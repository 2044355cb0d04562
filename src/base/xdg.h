/* Paths of a player's files: a folder `boom-game` in each of the XDG base directories. */
#ifndef BOOM_BASE_XDG_H
#define BOOM_BASE_XDG_H

#include <stdbool.h>

#include "base/error.h"
#include "base/file.h"

enum xdg_folder {
    XDG_CONFIG, /* settings */
    XDG_DATA,   /* saves, scores, replays, and the player's own maps and rule sets */
};

/* The path of `name` (such as "maps/mine.map") in a folder. Fails if there is no home. */
bool xdg_path(enum xdg_folder folder, const char *name, char path[FILE_PATH_SIZE],
              struct error *error);

#endif
