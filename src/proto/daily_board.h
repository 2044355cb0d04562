/* The day's challenge and its leaderboard, as a server sends them. */
#ifndef BOOM_PROTO_DAILY_BOARD_H
#define BOOM_PROTO_DAILY_BOARD_H

#include "match/challenge_modes.h"
#include "proto/room.h"

enum { DAILY_BOARD_MAX = 10 };

struct daily_run {
    uint32_t id; /* for REQUEST_DAILY_REPLAY */
    char name[PLAYER_NAME_SIZE];
    struct daily_result result;
};

struct daily_board {
    struct room_config config; /* with no seed */
    int players;               /* who have a score today */
    int count;
    struct daily_run runs[DAILY_BOARD_MAX]; /* best first */

    /* The rest is about whoever receives it. */
    bool tried;
    struct daily_result own;
    int rank;   /* from 1, or 0 with no score */
    int streak; /* days in a row with a try, up to today or yesterday */
};

void daily_board_wire(struct wire *wire, struct daily_board *board);

#endif
