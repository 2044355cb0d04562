/* Breakout's rules. Like the arena, a game is a plain struct, stepped a tick at a time. */
#ifndef BOOM_GAME_BREAKOUT_BREAKOUT_H
#define BOOM_GAME_BREAKOUT_BREAKOUT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/wire.h"

/*
 * The field is 960 x 640 units, which is 80 x 20 cells of 12 x 32 at the smallest window. A brick
 * is six whole cells of one row, so that what is drawn and what is hit agree.
 */
enum {
    FIELD_WIDTH = 960,
    FIELD_HEIGHT = 640,
    BRICK_COLUMNS = 12,
    BRICK_ROWS = 8,
    BRICK_WIDTH = 72,
    BRICK_HEIGHT = 32,
    BRICKS_LEFT = 48,
    BRICKS_TOP = 64,
    PADDLE_WIDTH = 144,
    PADDLE_TOP = 608,
    BALL_RADIUS = 6,
    BALL_FINE = 1024,       /* the ball's place and velocity are kept in 1/1024 of a unit */
    BALL_FIRST_SPEED = 300, /* units a second */
    BALL_TOP_SPEED = 700,
    BREAKOUT_LIVES = 3,
    BREAKOUT_MAX_LEVELS = 16,
    BREAKOUT_NAME_SIZE = 64,
};

/* The newest version of these rules. It is raised as the arena's SIM_VERSION is. */
enum { BREAKOUT_VERSION = 1 };

enum { PLAIN_POINTS = 10, CRACK_POINTS = 10, CRACKED_POINTS = 20 };

enum brick { BRICK_NONE, BRICK_PLAIN, BRICK_CRACKED, BRICK_REINFORCED, BRICK_COUNT };

struct breakout_level {
    char name[BREAKOUT_NAME_SIZE];
    uint8_t bricks[BRICK_ROWS][BRICK_COLUMNS]; /* enum brick */
};

/* A command for the paddle. It lasts until the next, so a zeroed one means "carry on". */
enum paddle_move {
    PADDLE_KEEP,
    PADDLE_LEFT, /* until told otherwise */
    PADDLE_RIGHT,
    PADDLE_STOP,
    PADDLE_NUDGE_LEFT, /* a short way, for a terminal that reports no releases */
    PADDLE_NUDGE_RIGHT,
    PADDLE_JUMP, /* straight to `x`, under the mouse */
    PADDLE_MOVE_COUNT
};

struct paddle_command {
    uint8_t move; /* enum paddle_move */
    uint16_t x;
    bool launch;
};

enum breakout_status { BREAKOUT_SERVING, BREAKOUT_FLYING, BREAKOUT_CLEARED, BREAKOUT_LOST };

/* What happened in the last tick, as bits, for sound and effects. */
enum {
    BREAKOUT_HIT_WALL = 1 << 0,
    BREAKOUT_HIT_PADDLE = 1 << 1,
    BREAKOUT_CRACKED = 1 << 2,
    BREAKOUT_BROKE = 1 << 3,
    BREAKOUT_MISSED = 1 << 4,
};

struct breakout {
    struct breakout_level level; /* with the bricks that are left */
    int status;                  /* enum breakout_status */
    int lives, score;
    int speed;    /* units a second, times BALL_FINE */
    int breached; /* the rows that have lost a brick in this level, as bits */
    int paddle;   /* its middle, in units */
    int target;   /* where it is heading */
    int x, y;     /* the ball's middle */
    int dx, dy;   /* its direction, as a vector BALL_FINE long */
    int news;
    int version; /* of the rules, from 1 to BREAKOUT_VERSION */
};

/* Starts a game, and then each level: lives, score and speed carry over. */
void breakout_begin(struct breakout *game);
void breakout_load(struct breakout *game, const struct breakout_level *level);

void breakout_step(struct breakout *game, struct paddle_command command);

int breakout_bricks_left(const struct breakout_level *level);

/* Whether the level is cleared, or the last life lost. */
bool breakout_is_over(const struct breakout *game);

/* A hash of all that play can change. Replays are checked by it. */
uint64_t breakout_hash(const struct breakout *game);

/* Replays hold these too, so what they write may never change. `version` is left to the caller. */
void breakout_wire(struct wire *wire, struct breakout *game);
void paddle_command_wire(struct wire *wire, struct paddle_command *command);

#endif
