/* The map format of boom-maps(5): `key = value` lines, then the grid. */
#ifndef BOOM_CONTENT_MAP_FILE_H
#define BOOM_CONTENT_MAP_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "game/arena/map.h"

enum { MAP_FILE_VERSION = 1 };

/* How much is asked of a map. */
enum map_demand {
    MAP_DRAFT,    /* a grid of known characters, as an editor may open */
    MAP_FORMED,   /* it passes map_check_form() */
    MAP_PLAYABLE, /* and map_check_play() */
};

/* Errors give the line and column. A map without a name is named for its file. */
bool map_file_parse(struct map *map, const char *path, const char *text, size_t length,
                    enum map_demand demand, struct error *error);
bool map_file_load(struct map *map, const char *path, enum map_demand demand, struct error *error);

/* Adds the map's text to `out`. */
void map_file_format(const struct map *map, struct buffer *out);

#endif
