/* Splits a path into its name, stem and extension. It does no I/O. */
#ifndef BOOM_BASE_PATH_H
#define BOOM_BASE_PATH_H

#include <stddef.h>

/* What follows the last slash: "mine.map" of "maps/mine.map". It points into `path`. */
const char *path_name(const char *path);

/* The name's ending: ".map". With none, as in "README" or ".profile", the end of `path`. */
const char *path_ending(const char *path);

/* The name without its ending, made safe to show: "mine". */
void path_stem(const char *path, char *out, size_t size);

#endif
