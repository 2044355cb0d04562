/* The stage format of boom-stages(5): `key = value` lines, then perhaps a drawn map. */
#ifndef BOOM_CONTENT_STAGE_FILE_H
#define BOOM_CONTENT_STAGE_FILE_H

#include <stddef.h>

#include "content/catalog.h"
#include "content/map_file.h"

enum { STAGE_FILE_VERSION = 1 };

/*
 * Errors give the line. The stage's id, and its name if it has none, come from `path`. A drawn map
 * is checked unless `demand` is MAP_DRAFT.
 */
bool stage_file_parse(struct catalog_stage *stage, const char *path, const char *text,
                      size_t length, enum map_demand demand, struct error *error);

#endif
