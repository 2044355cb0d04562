/* Parses the syntax of map, stage and Breakout level files: `key = value` lines, then a grid. */
#ifndef BOOM_CONTENT_GRID_FILE_H
#define BOOM_CONTENT_GRID_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "content/field.h"
#include "game/arena/geometry.h"

struct grid_format {
    int version; /* the newest that the optional `version` key may name */
    const struct field *fields;
    int field_count;
    int max_width, max_height; /* no more than a map's */
    bool (*knows)(char symbol);
};

struct grid_file {
    const char *path;
    int width, height; /* 0 if the file has no grid */
    char rows[MAP_MAX_HEIGHT][MAP_MAX_WIDTH];
    struct {
        int line, indent;
    } places[MAP_MAX_HEIGHT];
};

/* Sets the keys' fields in `record`, and reads a grid of even rows and known characters. */
bool grid_file_parse(struct grid_file *file, const struct grid_format *format, void *record,
                     const char *path, const char *text, size_t length, struct error *error);

/* Puts "PATH:LINE: column N: " of a place in the grid before the message. Returns false. */
bool grid_file_locate_error(const struct grid_file *file, struct point at, struct error *error);

#endif
