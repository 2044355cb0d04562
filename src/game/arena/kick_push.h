/* Kicking bombs and pushing boxes. Pushes are resolved together, once everyone has moved. */
#ifndef BOOM_GAME_ARENA_KICK_PUSH_H
#define BOOM_GAME_ARENA_KICK_PUSH_H

#include "game/arena/world.h"

struct push {
    uint8_t player;
    uint8_t dir;
    struct point at; /* the tile of the bomb or box */
};

struct pushes {
    int count;
    struct push list[MAX_PLAYERS];
};

/* Whether what is at `at` would give way to `player`, if nobody were standing behind it. */
bool push_is_possible(const struct world *world, const struct player *player, struct point at,
                      enum direction dir);

/* Pushes that contradict each other all fail. */
void pushes_resolve(struct world *world, const struct pushes *pushes, struct events *events);

#endif
