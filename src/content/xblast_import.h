/* Makes a playable map of an XBlast level, and tells how the two differ. */
#ifndef BOOM_CONTENT_XBLAST_IMPORT_H
#define BOOM_CONTENT_XBLAST_IMPORT_H

#include "content/xblast_level.h"
#include "game/arena/map.h"

struct xblast_import {
    struct map map; /* it passes map_check_form() and map_check_play() */
    /* Lists such as "a, b", either of which may be empty. */
    char changed[XBLAST_LIST_SIZE];
    char lost[XBLAST_LIST_SIZE];
};

/* Takes the text of a level file. The error says what is wrong, or why it cannot be played. */
bool xblast_import(struct xblast_import *result, const char *path, const char *text, size_t length,
                   struct error *error);

#endif
