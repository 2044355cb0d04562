/* Laying out a quest: where the monsters start, and which crates hide the exit and the prizes. */
#ifndef BOOM_GAME_ARENA_QUEST_LAYOUT_H
#define BOOM_GAME_ARENA_QUEST_LAYOUT_H

#include "game/arena/world.h"

/* Equips the players and places the monsters, whose `?` tiles become floor in `map`. */
void quest_place_monsters(struct world *world, const struct plan *plan, struct map *map);

/* Each hides its things under crates that can be reached. */
void quest_hide_prizes(struct world *world, const struct plan *plan);
void quest_hide_exit_and_prizes(struct world *world, const struct plan *plan);

#endif
