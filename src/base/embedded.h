/* The game's data from etc/, compiled in so that a lone binary plays. tools/embed makes it. */
#ifndef BOOM_BASE_EMBEDDED_H
#define BOOM_BASE_EMBEDDED_H

#include <stddef.h>

struct embedded {
    const char *path; /* below etc/, such as "maps/classic.map" */
    const char *text; /* followed by a NUL */
    size_t length;
};

/* Sorted by path. The row after the last has a NULL path. */
extern const struct embedded embedded_files[];

/* The first file after `previous` (NULL to begin) whose path starts with `prefix`, or NULL. */
const struct embedded *embedded_next(const struct embedded *previous, const char *prefix);

#endif
