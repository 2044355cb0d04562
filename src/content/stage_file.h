/* The stage format of boom-stages(5): `key = value` lines, then perhaps a drawn map. */
#ifndef BOOM_CONTENT_STAGE_FILE_H
#define BOOM_CONTENT_STAGE_FILE_H

#include <stddef.h>

#include "content/catalog.h"

enum { STAGE_FILE_VERSION = 1 };

/* Errors give the line. The stage's id, and its name if it has none, come from `path`. */
bool stage_file_parse(struct catalog_stage *stage, const char *path, const char *text,
                      size_t length, struct error *error);

#endif
