/*
 * The two games, the arena and Breakout, behind one table of operations. Sessions, replays, the
 * hub's queues and the protocol use the table, and so work with either game.
 */
#ifndef BOOM_MATCH_GAME_H
#define BOOM_MATCH_GAME_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/wire.h"
#include "game/arena/world.h"
#include "game/breakout/breakout.h"

enum game { GAME_ARENA, GAME_BREAKOUT, GAME_COUNT };

enum { GAME_MAX_QUEUED = 3 }; /* the largest `max_queued` */
enum { GAME_MAX_LEAD = 7 };   /* the most ticks that are predicted */

/* What a round begins from. */
union game_start {
    struct plan plan;
    struct breakout breakout; /* the level before its first tick */
};

/* Room for a round in play of any game. */
union game_state {
    struct world world;
    struct breakout breakout;
};

/* What one seat asks for in one tick. A zeroed command changes nothing, in any game. */
union game_command {
    uint64_t zero; /* first and largest, so that {0} clears every member */
    struct command arena;
    struct paddle_command paddle;
};

static_assert(sizeof(union game_command) == sizeof(uint64_t), "`zero` must cover every member");

/* Each `state` points to the game's own member of union game_state. */
struct game_ops {
    const char *(*title)(const union game_start *start); /* of the map or level */
    int (*seats)(const union game_start *start);         /* how many commands a step reads */
    /* As a replay of that format has it. The version of the rules is stored apart. */
    void (*start_wire)(struct wire *wire, union game_start *start, int format);
    int (*version)(const union game_start *start);
    void (*set_version)(union game_start *start, int version);
    int newest_version;

    void (*begin)(void *state, const union game_start *start);
    /* Plays a tick. `events` may be NULL. Once the round is over, only its effects play out. */
    void (*step)(void *state, const union game_command *commands, struct events *events);
    bool (*is_over)(const void *state);
    uint8_t (*winners)(const void *state); /* a set of seats */
    uint64_t (*hash)(const void *state);
    /* Copies what the set `seats` may see. The copy can be stepped. */
    void (*visible)(void *out, const void *state, unsigned seats);
    void (*state_wire)(struct wire *wire, void *state);

    /*
     * For match/prediction.h. `predict` gives what `seats` are to be shown `ticks` after a visible
     * state, with MAX_PLAYERS commands a tick. `ease` softens a jump from what was shown before.
     */
    void (*predict)(void *shown, const void *state, unsigned seats,
                    const union game_command *commands, int ticks);
    void (*ease)(void *shown, const void *before, unsigned seats);

    bool (*is_empty)(union game_command command);
    /* The command without its one-off actions, such as a bomb. */
    union game_command (*steering)(union game_command command);
    /* Whether two commands in a row can share a tick and lose nothing. */
    bool (*can_merge)(union game_command first, union game_command second);
    /* Keeps the later steering, and the actions of both. */
    void (*merge)(union game_command *first, union game_command second);
    void (*command_wire)(struct wire *wire, union game_command *command);
    int max_queued;      /* how many of a seat's commands may wait for their ticks */
    bool shared_control; /* every player steers the first seat */
};

extern const struct game_ops arena_ops, breakout_ops;

/* The row for an enum game. */
static inline const struct game_ops *game_get(int game)
{
    static const struct game_ops *const games[GAME_COUNT] = {
        [GAME_ARENA] = &arena_ops, [GAME_BREAKOUT] = &breakout_ops};

    assert(game >= 0 && game < GAME_COUNT);
    return games[game];
}

#endif
