/* Checks that a map can be played. Each gives the first fault and the tile that shows it. */
#ifndef BOOM_GAME_ARENA_MAP_CHECK_H
#define BOOM_GAME_ARENA_MAP_CHECK_H

#include <stdbool.h>

#include "game/arena/map.h"

struct map_fault {
    struct point at;
    const char *what; /* a constant */
};

/* Whether a world can be made of it: known characters, starts numbered from 1, paired portals. */
bool map_check_form(const struct map *map, struct map_fault *fault);

/*
 * Whether a well-formed map is fit for a battle: it has two starts or more, each can hide from a
 * first bomb of `range` even if every `?` is a crate, and all can dig their way to each other.
 */
bool map_check_play(const struct map *map, int range, struct map_fault *fault);

/* Whether `count` tiles can all be dug to from the first start. */
bool map_check_reach(const struct map *map, const struct point *tiles, int count,
                     struct map_fault *fault);

#endif
