/* Draws the story's pictures and its island, from the arena's tiles and figures. */
#ifndef BOOM_VIEW_SCENE_H
#define BOOM_VIEW_SCENE_H

#include "view/character.h"

enum scene { SCENE_ISLAND, SCENE_CELL, SCENE_BLAST, SCENE_ESCAPE };

/* Each draws in the middle of `area`, as large as fits, with the player as `character`. */
void scene_draw(struct grid *grid, struct rect area, const struct display_mode *display,
                enum scene scene, int character);

enum { ISLAND_STAGES = 20 };

/* What marks a stage on the island: how many of its two medals a cleared one has. */
enum island_mark { MARK_LOCKED, MARK_CLEARED, MARK_ONE_MEDAL, MARK_BOTH_MEDALS };

/* The player stands at the stage `here`. */
void scene_draw_map(struct grid *grid, struct rect area, const struct display_mode *display,
                    const enum island_mark marks[ISLAND_STAGES], int here, int character);

#endif
