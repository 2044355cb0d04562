/* Reads a level file of the game XBlast TNT. content/xblast_import.h makes a map of it. */
#ifndef BOOM_CONTENT_XBLAST_LEVEL_H
#define BOOM_CONTENT_XBLAST_LEVEL_H

#include <stdbool.h>
#include <stddef.h>

#include "base/ini.h"
#include "game/arena/geometry.h"

enum {
    XBLAST_WIDTH = 15,
    XBLAST_HEIGHT = 13,
    XBLAST_STARTS = 6,
    XBLAST_TEXT_SIZE = INI_FILE_LINE_MAX + 1,
    XBLAST_LIST_SIZE = 512,
};

struct xblast_level {
    char name[XBLAST_TEXT_SIZE], author[XBLAST_TEXT_SIZE];
    char extra[XBLAST_TEXT_SIZE]; /* what its special extra does, such as "kick" */
    char floor[XBLAST_TEXT_SIZE]; /* the picture of its floor, such as "iron_floor" */
    char rows[XBLAST_HEIGHT][XBLAST_WIDTH + 1];
    bool vanishes[XBLAST_HEIGHT][XBLAST_WIDTH]; /* a wall there is taken away during a round */
    struct point starts[XBLAST_STARTS];
    bool has_start[XBLAST_STARTS];
    bool anywhere[XBLAST_STARTS]; /* it has a negative place, and so none of its own */
    unsigned rules;               /* private: see xblast_level_list_rules() */
};

bool xblast_level_parse(struct xblast_level *level, const char *path, const char *text,
                        size_t length, struct error *error);

/* Adds what the level sets besides its layout to the list "a, b". */
void xblast_level_list_rules(const struct xblast_level *level, char list[XBLAST_LIST_SIZE]);

#endif
