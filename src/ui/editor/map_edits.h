/* Edits to a map: painting with mirrors, resizing, and undo. It does no drawing or I/O. */
#ifndef BOOM_UI_EDITOR_MAP_EDITS_H
#define BOOM_UI_EDITOR_MAP_EDITS_H

#include "game/arena/map.h"

enum { MAP_EDITS_HISTORY = 500 };

enum mirror { MIRROR_OFF, MIRROR_FOUR, MIRROR_ACROSS, MIRROR_DOWN, MIRROR_TURN, MIRROR_COUNT };

extern const char *const mirror_titles[MIRROR_COUNT];

/* Change `map` freely: map_edits_commit() then makes one step of it. */
struct map_edits {
    struct map map;
    int mirror; /* enum mirror */

    struct map history[MAP_EDITS_HISTORY]; /* a ring, of which `oldest` to `newest` count */
    int oldest, current, newest;
};

void map_edits_begin(struct map_edits *edits, const struct map *map);

/* Puts a map's character at a tile and at its mirror images. A start moves from where it was. */
void map_edits_paint(struct map_edits *edits, struct point at, char symbol);

/* Adds or removes two columns or rows in the middle, so that borders and pillars stay right. */
void map_edits_resize(struct map_edits *edits, bool rows, int step);

/* Ends a step, unless nothing has changed. */
void map_edits_commit(struct map_edits *edits);

/* Each returns false if there is no step to take. */
bool map_edits_undo(struct map_edits *edits);
bool map_edits_redo(struct map_edits *edits);

bool map_edits_same_map(const struct map *a, const struct map *b);

#endif
