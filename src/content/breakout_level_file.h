/* A Breakout level: a `name`, then up to 8 rows of 12 bricks: `+`, `#` if reinforced, or `.`. */
#ifndef BOOM_CONTENT_BREAKOUT_LEVEL_FILE_H
#define BOOM_CONTENT_BREAKOUT_LEVEL_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "game/breakout/breakout.h"

enum { BREAKOUT_LEVEL_FILE_VERSION = 1 };

bool breakout_level_file_parse(struct breakout_level *level, const char *path, const char *text,
                               size_t length, struct error *error);

#endif
