/* Bombs, from the drop until they go off. */
#ifndef BOOM_GAME_ARENA_BOMB_H
#define BOOM_GAME_ARENA_BOMB_H

#include "game/arena/world.h"

/* Acts on every player's bomb and detonate buttons. */
void bombs_apply_commands(struct world *world, const struct command *commands,
                          struct events *events);

/* Moves the bombs that were kicked or lie on belts. */
void bombs_slide(struct world *world);

/* Whether `count` more bombs would fit in the world's arrays. */
bool bombs_have_room(const struct world *world, int count);

/* Puts down a bomb, for which there must be room, on a tile that has none. */
void bomb_place(struct world *world, struct bomb bomb, struct point from, struct events *events);

/* The bomb on a tile, or NULL. */
struct bomb *bomb_find(struct world *world, struct point at);

/* Takes a bomb out of the world. The last in the array takes its place. */
void bomb_remove(struct world *world, struct bomb *bomb);

#endif
