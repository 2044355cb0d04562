/* Bombs, from the drop until they go off. */
#ifndef BOOM_GAME_ARENA_BOMB_H
#define BOOM_GAME_ARENA_BOMB_H

#include "game/arena/world.h"

/* Acts on every player's bomb button. */
void bombs_apply_commands(struct world *world, const struct command *commands,
                          struct events *events);

/* Moves the bombs that were kicked, lie on belts or are in the air. */
void bombs_move(struct world *world, struct events *events);

static inline bool bomb_would_be_remote(const struct player *owner)
{
    return owner->carried[ITEM_REMOTE] && owner->curse != CURSE_SHORT_FUSE;
}

/* The ticks that a bomb would take to go off, unless it is remote. */
static inline int bomb_fuse(const struct world *world, const struct player *owner)
{
    return min_int(world->rules.fuse, owner->curse == CURSE_SHORT_FUSE ? SHORT_FUSE : MAX_FUSE);
}

/* Whether a bomb could slide or land on a tile: nothing and nobody is there. */
bool bomb_fits(const struct world *world, struct point at);

/* Whether `count` more bombs would fit in the world's arrays. */
bool bombs_have_room(const struct world *world, int count);

/* Puts down a bomb, for which there must be room, on a tile that has none. */
void bomb_place(struct world *world, struct bomb bomb, struct point from, struct events *events);

/* The bomb on the floor of a tile, or NULL. */
struct bomb *bomb_find(struct world *world, struct point at);

/* Takes a bomb out of the world. The last in the array takes its place. */
void bomb_remove(struct world *world, struct bomb *bomb);

#endif
