/* Edits to a map: painting with mirrors, resizing, and undo. It does no drawing or I/O. */
#ifndef BOOM_UI_EDITOR_MAP_EDITS_H
#define BOOM_UI_EDITOR_MAP_EDITS_H

#include "game/arena/map.h"

enum { DRAFT_HISTORY = 500 };

enum mirror { MIRROR_OFF, MIRROR_FOUR, MIRROR_ACROSS, MIRROR_DOWN, MIRROR_TURN, MIRROR_COUNT };

extern const char *const mirror_titles[MIRROR_COUNT];

/* Change `map` freely: draft_commit() then makes one step of it. */
struct draft {
    struct map map;
    int mirror; /* enum mirror */

    struct map history[DRAFT_HISTORY]; /* a ring, of which `oldest` to `newest` count */
    int oldest, current, newest;
};

void draft_begin(struct draft *draft, const struct map *map);

/* Puts a map's character at a tile and at its mirror images. A start moves from where it was. */
void draft_paint(struct draft *draft, struct point at, char symbol);

/* Adds or removes two columns or rows in the middle, so that borders and pillars stay right. */
void draft_resize(struct draft *draft, bool rows, int step);

/* Ends a step, unless nothing has changed. */
void draft_commit(struct draft *draft);

/* Each returns false if there is no step to take. */
bool draft_undo(struct draft *draft);
bool draft_redo(struct draft *draft);

bool draft_same(const struct map *a, const struct map *b);

#endif
