/*
 * The Revenge modifier: dead players walk the rim (the outermost tiles), and lob bombs in from
 * there.
 */
#ifndef BOOM_GAME_ARENA_REVENGE_H
#define BOOM_GAME_ARENA_REVENGE_H

#include "game/arena/world.h"

bool revenge_rim_contains(const struct world *world, struct point tile);

/* The tile of the rim that is nearest to `tile`. */
struct point revenge_rim_nearest(const struct world *world, struct point tile);

/* Where a bomb lobbed from `from` on the rim would land. False if it would find no free tile. */
bool revenge_landing(const struct world *world, struct point from, struct point *landing);

#endif
