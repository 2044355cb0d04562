/*
 * What a person, a bot or a replay tells a character in one tick.
 *
 * Steering lasts until it is changed, so a zeroed command means "carry on". A tile passes in 150 to
 * 300 ms, too fast to steer from across a network, which is why turning at the next opening and
 * stopping on a tile are the simulation's work.
 */
#ifndef BOOM_GAME_ARENA_COMMAND_H
#define BOOM_GAME_ARENA_COMMAND_H

#include <stdbool.h>
#include <stdint.h>

enum steer {
    STEER_KEEP, /* no change */
    STEER_HOLD, /* head that way at once, and keep pressing against whatever is in the way */
    STEER_TURN, /* run that way from the next opening, tile centre to tile centre, until blocked */
    STEER_STEP, /* as STEER_TURN, but stop at the first tile centre after turning */
    STEER_STOP, /* stop at the next centre; or, with a turn about to open, one tile into it */
    STEER_HALT, /* stop on the spot */
    STEER_COUNT
};

struct command {
    uint8_t steer; /* enum steer */
    uint8_t dir;   /* enum direction, for HOLD, TURN and STEP */
    bool bomb;     /* dropped before the tick's move */
    bool detonate; /* the second button: see game/arena/ability.h */
};

#endif
