/* A cross of fire: a bomb that has gone off, or a boss's strike. */
#ifndef BOOM_GAME_ARENA_CROSS_H
#define BOOM_GAME_ARENA_CROSS_H

#include "game/arena/geometry.h"

struct blast {
    struct point at;
    uint16_t born; /* its bomb's */
    uint16_t lit;  /* it burns from this tick for FIRE_TICKS */
    uint8_t owner;
    uint8_t starter;          /* the owner of the bomb that began the chain */
    uint8_t reach[DIR_COUNT]; /* tiles that each arm covers; reach[DIR_NONE] is 0 */
};

#endif
