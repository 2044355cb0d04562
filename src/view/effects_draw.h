/* How effects look. */
#ifndef BOOM_VIEW_EFFECTS_DRAW_H
#define BOOM_VIEW_EFFECTS_DRAW_H

#include "game/arena/world.h"
#include "view/character.h"
#include "view/effects.h"
#include "view/terrain.h"

/* Ticks that an event's effect lasts: 0 if it has none. */
int effect_duration(const struct event *event);

/* `figures` says who each player is. Call it before drawing anything dangerous. */
void effects_draw(struct board *board, const struct terrain_art *art, const struct effects *effects,
                  const struct world *world, const struct figure figures[MAX_PLAYERS]);

#endif
